import type { LiveEvent, TurnEvent } from '../../generated/types.ts';
import type { ModelServer } from '../model/server.ts';
import { TurnClient } from './client.ts';
import { compareTurn } from './compare.ts';
import { demand } from './failure.ts';
import type { Address, Http } from './http.ts';
import type { LaunchedBackend } from './launch.ts';
import type { Lines } from './lines.ts';
import type { McpServer } from './mcp-server.ts';
import { Names } from './names.ts';
import { Passkey } from './passkey.ts';
import type { Rule } from '../../spec/runtime/conformance-rules.ts';
import type { HeardTurn, TurnStream } from './turn-stream.ts';

/** A backend that is ready for a case, and the model that it calls. */
export interface Stage {
  backend: Address & { restart?: LaunchedBackend['restart']; output?(): string };
  model: ModelServer;
  http: Http;
}

/** All that one run of a case has heard and opened. */
export class Scene {
  readonly stage: Stage;
  readonly client: TurnClient;
  readonly names: Names;
  readonly passkey = new Passkey();
  /** What other events than the recorded ones break. */
  readonly rule: Rule;
  /** Every event with its ids named, in the order of first hearing. */
  readonly heard: { turn: HeardTurn; event: TurnEvent }[] = [];
  live?: Lines<LiveEvent>;
  mcpServer?: McpServer;
  readonly #expected = new Map<HeardTurn, TurnEvent[]>();
  readonly #streams = new Map<string | undefined, TurnStream>();

  constructor(stage: Stage, rule: Rule = 'events-match') {
    this.stage = stage;
    this.rule = rule;
    const { hostname, port } = new URL(stage.backend.url);
    this.names = new Names({ hostname, port, model_url: stage.model.url });
    this.client = new TurnClient(stage.http, (event, turn) => {
      this.heard.push({ turn, event: this.names.name(event, turn.id) });
    });
  }

  remember(stream: TurnStream, name: string | undefined): TurnStream {
    this.#streams.set(name, stream).set(undefined, stream);
    return stream;
  }

  stream(name: string | undefined): TurnStream {
    const stream = this.#streams.get(name);
    if (!stream) throw new Error(`No earlier step opened ${name ? `the stream "${name}"` : 'a stream'}.`);
    return stream;
  }

  turn(id: string): HeardTurn {
    const turn = this.client.turns.find((candidate) => candidate.id === id);
    demand(turn, this.rule, `The backend started no ${id}.`);
    return turn;
  }

  expect(turn: HeardTurn, events: TurnEvent[]): void {
    this.#expected.set(turn, [...(this.#expected.get(turn) ?? []), ...events]);
  }

  /** A turn is compared whole, because a tolerance may move an event past the step that was recorded with it. */
  diffOf(turn: HeardTurn): string | undefined {
    const actual = this.heard.filter((entry) => entry.turn === turn).map(({ event }) => event);
    return compareTurn(this.#expected.get(turn) ?? [], actual);
  }
}
