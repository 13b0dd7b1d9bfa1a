import { dirname, join } from 'node:path';
import { Worker } from 'node:worker_threads';

/** Each thread may fill its memory and a core, so further jobs wait their turn. */
const MAX_THREADS = 4;
const MAX_MEMORY_MB = 256;
const RESOURCE_LIMITS = { maxOldGenerationSizeMb: MAX_MEMORY_MB, stackSizeMb: 8 };
/** Buffers lie outside the heap and its limit, so their size is checked this often. */
const MEMORY_CHECK_MS = 50;

/** A job was ended at its limit of time or memory. */
export class ThreadLimit extends Error {}

export interface ThreadJob {
  /** The program, from `threadFile`. It reads `workerData` and posts one message. */
  file: string;
  data: unknown;
  timeoutMs: number;
  /** The error's message when the time is up. */
  tooSlow: string;
  signal: AbortSignal;
}

const running = new Set<Promise<unknown>>();

/** A program beside the calling module, in the source and in the bundle alike. */
export function threadFile(caller: string, name: string): string {
  return join(dirname(caller), `${name}.thread${caller.endsWith('.ts') ? '.ts' : '.js'}`);
}

/** Does work that may never end in a thread of its own, which is ended with it. */
export async function runInThread<Answer>(job: ThreadJob): Promise<Answer> {
  const { file, data, timeoutMs, tooSlow, signal } = job;
  const { promise: answer, resolve, reject } = Promise.withResolvers<Answer>();
  const stop = (): void => reject(new Error('It was stopped.'));
  const outOfMemory = (): void =>
    reject(new ThreadLimit(`It ran out of memory. The limit is ${MAX_MEMORY_MB} MB.`));
  let watch: NodeJS.Timeout | undefined;
  let worker: Worker | undefined;
  let timer: NodeJS.Timeout | undefined;
  signal.throwIfAborted();
  signal.addEventListener('abort', stop);
  try {
    while (running.size >= MAX_THREADS) await Promise.race([answer, ...running]);
    const thread = (worker = new Worker(file, {
      workerData: data,
      env: {},
      // The readers import WebAssembly, which Node would remark on for each file.
      execArgv: ['--disable-warning=ExperimentalWarning'],
      resourceLimits: RESOURCE_LIMITS,
    }));
    const ended: Promise<unknown> = new Promise((done) => thread.once('exit', done)).then(() =>
      running.delete(ended),
    );
    running.add(ended);
    thread.once('message', resolve).on('error', (error: NodeJS.ErrnoException) => {
      if (error.code === 'ERR_WORKER_OUT_OF_MEMORY') outOfMemory();
      else reject(error);
    });
    watch = setInterval(() => {
      thread.getHeapStatistics().then(
        ({ external_memory }) => {
          if (external_memory > MAX_MEMORY_MB * 2 ** 20) outOfMemory();
        },
        // The thread has not begun yet, or has ended.
        () => undefined,
      );
    }, MEMORY_CHECK_MS);
    timer = setTimeout(() => reject(new ThreadLimit(tooSlow)), timeoutMs);
    return await answer;
  } finally {
    signal.removeEventListener('abort', stop);
    clearTimeout(timer);
    clearInterval(watch);
    await worker?.terminate();
  }
}
