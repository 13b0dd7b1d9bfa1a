import { createParser } from 'eventsource-parser';
import { parseJson } from '../../util/json.ts';

/** The part of an event that holds nothing but more text. Neighbours of one `kind` can be joined. */
export interface PlainDelta {
  kind: string;
  holder: Record<string, unknown>;
  field: string;
}

export interface EventFormat {
  plainDelta(event: unknown): PlainDelta | undefined;
  /** What to send on in place of an event that is not a plain delta. */
  mend?(data: string): string[];
}

/** Deltas of one kind in a row. */
interface Run {
  /** The first one's. */
  event: unknown;
  delta: PlainDelta;
  text: string;
  /** The JSON of `event` before and after its text. */
  around?: string[];
}

const PLACEHOLDER = '\0';

/**
 * Joins the deltas that arrive in one read. An SDK validates each event and passes it through several
 * streams, at many times the cost of parsing it. Nothing is held back for a later read.
 */
export function joinDeltas(response: Response, format: EventFormat): Response {
  const [decoder, encoder] = [new TextDecoder(), new TextEncoder()];
  let run: Run | undefined;
  let output = '';
  const write = (data: string): void => {
    output += `data: ${data.replaceAll('\n', ' ')}\n\n`;
  };
  const endRun = (): void => {
    if (!run) return;
    run.delta.holder[run.delta.field] = run.text;
    write(JSON.stringify(run.event));
    run = undefined;
  };
  const parser = createParser({
    onEvent({ data }) {
      const more = run && textIfAlike(run, data);
      if (run && more !== undefined) {
        run.text += more;
        return;
      }
      // A parse that fails, as of `[DONE]`, costs as much as hundreds that do not.
      const event = data.startsWith('{') ? parseJson(data) : undefined;
      const delta = format.plainDelta(event);
      const text = delta?.holder[delta.field];
      if (!delta || typeof text !== 'string') {
        endRun();
        (format.mend?.(data) ?? [data]).forEach(write);
      } else if (run?.delta.kind === delta.kind) {
        run.text += text;
      } else {
        endRun();
        run = { event, delta, text };
      }
    },
  });
  const reader = response.body?.getReader();
  if (!reader) return response;
  // Not a TransformStream, whose pipe delays every read.
  const joined = new ReadableStream<Uint8Array>({
    async pull(controller) {
      let isDone = false;
      while (!output && !isDone) {
        const { done, value } = await reader.read();
        isDone = done;
        // The last event may lack its blank line.
        parser.feed(done ? '\n\n' : decoder.decode(value, { stream: true }));
        endRun();
      }
      if (output) controller.enqueue(encoder.encode(output));
      output = '';
      if (isDone) controller.close();
    },
    cancel: (reason) => reader.cancel(reason),
  });
  return new Response(joined, response);
}

/**
 * The text of an event that is the run's first in all else, to the byte. Most servers repeat themselves so, and
 * the rest of such an event needs no parsing.
 */
function textIfAlike(run: Run, data: string): string | undefined {
  if (!run.around) {
    run.delta.holder[run.delta.field] = PLACEHOLDER;
    run.around = JSON.stringify(run.event).split(JSON.stringify(PLACEHOLDER));
  }
  const [before = '', after = ''] = run.around;
  // `startsWith` and `endsWith` are several times slower.
  const isAlike = data.slice(0, before.length) === before && data.slice(-after.length) === after;
  if (!isAlike || run.around.length !== 2) return undefined;
  const text = parseJson(data.slice(before.length, -after.length));
  return typeof text === 'string' ? text : undefined;
}
