import type { ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ReplyWriter } from './format.ts';
import { CHUNK_HOLD, type Holds } from './holds.ts';
import type { StreamedReply } from './script.ts';

/** Streams one scripted reply, and stops as soon as the client leaves. */
export async function play(
  reply: StreamedReply,
  writer: ReplyWriter,
  response: ServerResponse,
  holds: Holds,
): Promise<void> {
  const closed = new Promise((resolve) => response.once('close', resolve));
  const wait = (event: Promise<unknown>): Promise<unknown> => Promise.race([event, closed]);
  let chunksSent = 0;

  async function send(chunks: string[]): Promise<void> {
    for (const chunk of chunks) {
      if (response.destroyed) return;
      await wait(new Promise((resolve) => response.write(chunk, resolve)));
      if (++chunksSent === reply.hold_at_chunk) await wait(holds.wait(CHUNK_HOLD));
    }
  }

  response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-cache' });
  await send(writer.start());
  for (const step of reply.steps) {
    if (response.destroyed) return;
    if ('hold' in step) await wait(holds.wait(step.hold));
    else if ('pause_ms' in step) await wait(sleep(step.pause_ms, undefined, { ref: false }));
    else if ('drop' in step) response.destroy();
    else if ('error' in step) {
      await send(writer.error(step.error, step.type));
      response.end();
      return;
    } else await send(writer.step(step));
  }
  await send(writer.end());
  if (!response.destroyed) response.end();
}
