import {
  type CodeBackend,
  type Job,
  MAX_LOG_LENGTH,
  type Outcome,
  tooSlow,
} from '../../engine/features/code/index.ts';
import { waitFor } from '../../engine/index.ts';
import { hubReaders } from '../../server/readers.ts';
import { runInThread, threadFile, ThreadLimit } from '../../server/threads.ts';
import type { CodeThreadData } from './code.thread.ts';

/** Half of the hub's threads, so that endless loops leave some for reading pages and files. */
const MAX_RUNS = 2;
/** The sandbox keeps the time itself, but not within one long call such as a sort. Then its thread is ended. */
const GRACE_MS = 1000;

let running = 0;
const waiting = new Set<() => void>();

export const hubCode: CodeBackend = {
  limits: { memoryMb: 256, timeMs: 30_000, cells: 600_000 },
  readers: hubReaders,
  async evaluate(job, signal) {
    while (running >= MAX_RUNS && !signal.aborted) {
      await waitFor((done) => {
        waiting.add(done);
        return () => waiting.delete(done);
      }, signal);
    }
    running++;
    try {
      return await evaluateInThread(job, signal);
    } finally {
      running--;
      for (const wake of waiting) wake();
    }
  },
};

async function evaluateInThread(job: Job, signal: AbortSignal): Promise<Outcome> {
  const log = new Uint8Array(new SharedArrayBuffer(MAX_LOG_LENGTH * 3));
  try {
    return await runInThread<Outcome>({
      file: threadFile(import.meta.filename, 'code'),
      data: { job, log } satisfies CodeThreadData,
      timeoutMs: job.limits.timeMs - job.spent.timeMs + GRACE_MS,
      tooSlow: tooSlow(job.limits),
      signal,
    });
  } catch (error) {
    if (!(error instanceof ThreadLimit) && !signal.aborted) throw error;
    const text = new TextDecoder().decode(log.slice(0, log.findLastIndex(Boolean) + 1));
    return {
      failure: error instanceof ThreadLimit ? error.message : 'It was stopped.',
      log: text,
      notes: [],
    };
  }
}
