import { type FileHints, LIMITS, type Readers, type Refusal } from '../engine/features/documents/index.ts';
import { runInThread, threadFile, ThreadLimit } from './threads.ts';

export interface ReadJob {
  method: keyof Readers;
  bytes: Uint8Array;
  hints: FileHints;
}

const TOO_SLOW = 'The file took too long.';
/** Fewer than there are threads, so that slow files leave some for pages and code. */
const MAX_READINGS = 2;

const readings = new Set<Promise<unknown>>();

async function inTurn<Answer>(read: () => Promise<Answer>, signal: AbortSignal): Promise<Answer> {
  const { promise: stopped, resolve } = Promise.withResolvers<Event>();
  signal.addEventListener('abort', resolve);
  while (readings.size >= MAX_READINGS && !signal.aborted) await Promise.race([...readings, stopped]);
  signal.removeEventListener('abort', resolve);
  const reading = read();
  const ended: Promise<unknown> = Promise.allSettled([reading]).then(() => readings.delete(ended));
  readings.add(ended);
  return reading;
}

async function readInThread<Answer>(
  data: ReadJob,
  signal = new AbortController().signal,
): Promise<Answer | Refusal> {
  try {
    const job = {
      file: threadFile(import.meta.filename, 'readers'),
      data,
      timeoutMs: LIMITS.timeMs,
      tooSlow: TOO_SLOW,
      signal,
    };
    return await inTurn(() => runInThread<Answer>(job), signal);
  } catch (error) {
    if (!(error instanceof ThreadLimit)) throw error;
    return error.message === TOO_SLOW ? { refused: 'timeMs', limit: LIMITS.timeMs } : { refused: 'memory' };
  }
}

/** Anybody may have made a file, so each is read in a thread that can be ended. */
export const hubReaders: Readers = {
  readDocument: (bytes, hints, signal) => readInThread({ method: 'readDocument', bytes, hints }, signal),
  readTables: (bytes, hints, signal) => readInThread({ method: 'readTables', bytes, hints }, signal),
};
