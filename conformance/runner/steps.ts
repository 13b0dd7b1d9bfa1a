import { setTimeout as sleep } from 'node:timers/promises';
import type { LiveEvent } from '../../generated/types.ts';
import { conversationOf } from '../model/conversation.ts';
import type { RecordedRequest } from '../model/server.ts';
import { checkApp } from './app-files.ts';
import { checkModelRequests } from './closing.ts';
import { brief, diffValues } from './diff.ts';
import { checkDoor, checkGitHubState, cookieOf } from './door.ts';
import { demand, Failure, within } from './failure.ts';
import { Lines } from './lines.ts';
import { fieldOf, matches } from './match.ts';
import { ledgerTools, meetTool, startMcpServer } from './mcp-server.ts';
import { checkBrokenReply, checkLongSession, checkManyCalls, checkSessionPages } from './open-cases.ts';
import { printedCode } from './printed-code.ts';
import { checkRoutes, subExists } from './probes.ts';
import { restart } from './restart.ts';
import type { Scene } from './scene.ts';
import { scheduleSoon, soonHasCome } from './soon.ts';
import type { Step, StepOf } from './transcript-shape.ts';
import type { HeardTurn, TurnStream } from './turn-stream.ts';

const HEARTBEAT_MS = 15_000;
/** That a backend does not react can only be seen by giving it the time to. */
const DISCONNECT_GRACE_MS = 500;
const POLL_MS = 50;
/** A timer may fire a little early by another process's clock. */
const TIMER_SLACK_MS = 200;
const RACERS = 4;

type Player<Name extends Step['step']> = (step: StepOf<Name>, scene: Scene) => unknown;

const players: { [Name in Step['step']]: Player<Name> } = {
  script: ({ reply }, { stage }) => stage.model.script(reply),
  release: ({ name }, { stage }) => stage.model.release(name),
  held: ({ name }, { stage: { http, model } }) =>
    within(http.deadlineMs, 'model-calls', 'the backend to call the model', model.held(name)),

  async mcp_server({ ledgers = 0 }, scene) {
    scene.mcpServer = await startMcpServer({ meet: meetTool(), ...ledgerTools(ledgers) });
    scene.names.keep('mcp_url', scene.mcpServer.url);
  },

  async model_left(_, scene) {
    const { closed } = lastRequest(scene);
    await within(scene.stage.http.deadlineMs, 'cancel-ends-request', "the model's request to end", closed);
  },

  model_got({ rule = 'model-context', without = [], without_tools = [], waited_seconds, ...step }, scene) {
    const { length } = scene.stage.model.requests;
    demand(length === (step.count ?? length), rule, `The model was called ${length} times.`);
    const request = lastRequest(scene);
    const conversation = conversationOf(request);
    for (const part of ['system', 'user', 'assistant', 'calls', 'results'] as const) {
      let rest = conversation[part].join('\n');
      for (const text of step[part] ?? []) {
        demand(
          rest.includes(text),
          rule,
          `The model's last request lacks this in "${part}":\n${diffValues(step[part], conversation[part])}`,
        );
        rest = rest.slice(rest.indexOf(text) + text.length);
      }
    }
    const said = [...conversation.user, ...conversation.assistant].join('\n');
    const notOnce = step.once?.find((text) => said.split(text).length !== 2);
    demand(notOnce === undefined, rule, `The model's last request must hold ${brief(notOnce)} just once.`);
    const lacking = step.tools?.find((tool) => !conversation.tools.includes(tool));
    demand(lacking === undefined, rule, `The model's last request does not offer ${brief(lacking)}.`);
    const leaked =
      without.find((text) => JSON.stringify(request.body).includes(text)) ??
      without_tools.find((tool) => conversation.tools.includes(tool));
    demand(leaked === undefined, rule, `The model's last request must not hold ${brief(leaked)}.`);
    const { results } = conversation;
    demand(
      !step.last_result_is_new || !results.slice(0, -1).includes(results.at(-1) ?? ''),
      rule,
      `The last result repeats an earlier one:\n${brief(results)}`,
    );
    if (waited_seconds === undefined) return;
    const waitedMs = request.atMs - (scene.stage.model.requests.at(-2)?.atMs ?? 0);
    demand(
      waitedMs >= waited_seconds * 1000 - TIMER_SLACK_MS,
      rule,
      `The model was called again after ${Math.round(waitedMs)} ms.`,
    );
  },

  async send({ text, session, sub, project, temporary, key, same_as, doubled, stream }, scene) {
    const rule = same_as !== undefined || doubled ? 'idempotent-send' : undefined;
    const send = (): Promise<TurnStream> =>
      scene.client.send(text, session, key, rule, { sub, project, temporary });
    const [opened, twin] = await Promise.all([send(), doubled ? send() : undefined]);
    const { turn } = scene.remember(opened, stream);
    turn.temporary = temporary;
    const due = same_as ?? twin?.turn.id ?? turn.id;
    demand(due === turn.id, 'idempotent-send', 'The repeated key started another turn.');
  },

  async retry({ turn, stream }, scene) {
    scene.remember(await scene.client.retry(turn), stream);
  },

  async continue({ turn, stream }, scene) {
    scene.remember(await scene.client.continue(turn), stream);
  },

  async join({ session, text, stream }, scene) {
    scene.remember(await scene.client.join(session, text), stream);
  },

  async edit({ turn, text, stream }, scene) {
    scene.remember(await scene.client.branch(scene.turn(turn), text), stream);
  },

  async regenerate({ turn, stream }, scene) {
    scene.remember(await scene.client.branch(scene.turn(turn)), stream);
  },

  async attach({ turn: id, resume, stream }, scene) {
    const turn = scene.turn(id);
    const after = resume ? turn.events.length - 1 : undefined;
    scene.remember(await scene.client.attach(turn, after, scene.rule), stream);
  },

  // These streams are read when the case closes.
  async attach_everywhere({ turn: id }, scene) {
    const turn = scene.turn(id);
    for (let after = -1; after < turn.events.length; after++)
      await scene.client.attach(turn, after, 'attach-after');
  },

  async read({ until, stream: name }, scene) {
    const stream = scene.stream(name);
    const rule = until === 'end' ? 'end-last' : scene.rule;
    const found = await scene.client.read(stream, ({ type }) => type === until, rule, `\`${until}\``);
    if (!found) throw endedEarly(scene, stream.turn, `\`${until}\``);
  },

  async read_text({ text, stream: name }, scene) {
    const stream = scene.stream(name);
    const awaited = `the text ${brief(text)}`;
    const found = await scene.client.read(
      stream,
      () => stream.said.includes(text),
      'streams-promptly',
      awaited,
    );
    if (!found) throw endedEarly(scene, stream.turn, awaited);
  },

  heartbeat: ({ stream }, scene) =>
    within(
      HEARTBEAT_MS + scene.stage.http.deadlineMs,
      'heartbeat',
      'an empty line',
      scene.stream(stream).lines.heartbeat,
    ),

  async disconnect({ stream }, scene) {
    const { closed } = lastRequest(scene);
    const wasWriting = (await Promise.race([closed, Promise.resolve('open')])) === 'open';
    scene.stream(stream).close();
    const grace = sleep(DISCONNECT_GRACE_MS);
    const outcome = await (wasWriting ? Promise.race([closed, grace]) : grace);
    demand(
      outcome !== 'aborted',
      'turn-outlives-connection',
      "The model's request ended with the client's connection.",
    );
  },

  async call({ operation, answer, eventually, keep = {}, keep_cookie, ...call }, { stage, names }) {
    const giveUpMs = performance.now() + (eventually ? stage.http.deadlineMs : 0);
    const first = await stage.http.exchange(operation, call);
    if (keep_cookie) names.keep(keep_cookie, cookieOf(first.response));
    first.response.destroy();
    let { body } = first;
    while (answer && !matches(answer, body) && performance.now() < giveUpMs) {
      await sleep(POLL_MS);
      body = await stage.http.json<unknown>(operation, call);
    }
    if (answer && !matches(answer, body)) {
      const named = Object.fromEntries(Object.keys(answer).map((field) => [field, fieldOf(body, field)]));
      throw new Failure(
        call.rule ?? 'response-expected',
        `The answer of ${operation} differs:\n${diffValues(answer, named)}`,
      );
    }
    for (const [name, path] of Object.entries(keep)) {
      const value = fieldOf(body, path);
      demand(typeof value === 'string', 'response-expected', `The answer of ${operation} has no ${path}.`);
      names.keep(name, value);
    }
  },

  async race({ operation, status, others, rule = 'response-expected', ...call }, { stage }) {
    const answers = await Promise.all(
      Array.from({ length: RACERS }, () =>
        stage.http.exchange(operation, { ...call, status: [status, others], rule }),
      ),
    );
    const winners = answers.filter(({ response }) => response.statusCode === status).length;
    demand(winners === 1, rule, `Of ${RACERS} calls at once, ${winners} got ${status}.`);
  },

  passkey: (step, { passkey, stage }) => passkey.use(step, stage),

  async follow(_, scene) {
    const response = await scene.stage.http.stream('liveFollow', { rule: 'capability-present' });
    scene.live = new Lines<LiveEvent>(response, 'LiveEvent');
  },

  async hear({ change, holds = {} }, { live, stage }) {
    if (!live) throw new Error('No earlier step is `follow`.');
    const find = async (): Promise<void> => {
      for (;;) {
        const event = await live.next();
        demand(event, 'live-change', `The stream closed before ${brief(change)}.`);
        if (!matches(change, event)) continue;
        demand(matches(holds, event), 'live-change', `The change differs:\n${diffValues(holds, event)}`);
        return;
      }
    };
    await within(stage.http.deadlineMs, 'live-change', brief(change), find());
  },

  async sub_exists({ name, exists, rule = 'response-expected' }, { stage: { http, model } }) {
    const found = await subExists(http, model, name);
    demand(
      found === exists,
      rule,
      `The sub-tau ${name} ${found ? 'answers, so it was' : 'does not answer, so it was not'} created.`,
    );
  },

  check_routes: (_, { stage }) => checkRoutes(stage.http),
  check_door: (_, { stage }) => checkDoor(stage),
  check_github_state: (_, { stage }) => checkGitHubState(stage),
  check_app: (_, { stage }) => checkApp(stage),
  check_long_session: (_, { stage }) => checkLongSession(stage),
  check_session_pages: (_, { stage }) => checkSessionPages(stage),
  check_many_calls: (_, { stage }) => checkManyCalls(stage),
  check_broken_reply: (_, { stage }) => checkBrokenReply(stage),
  schedule_soon: scheduleSoon,
  soon_has_come: (_, scene) => soonHasCome(scene),
  pairing_code: (_, { stage, names }) => names.keep('code', printedCode(stage.backend, 'pairing')),
  restart,
};

export async function playStep(step: Step, scene: Scene): Promise<void> {
  await (players[step.step] as Player<Step['step']>)(step, scene);
}

function lastRequest({ stage: { model } }: Scene): RecordedRequest {
  checkModelRequests(model);
  const request = model.requests.at(-1);
  demand(request, 'model-calls', 'The model has not been called.');
  return request;
}

function endedEarly(scene: Scene, turn: HeardTurn, awaited: string): Failure {
  return new Failure(
    scene.rule,
    `The turn ended without ${awaited}:\n${scene.diffOf(turn) ?? ''}`,
    turn.request,
  );
}
