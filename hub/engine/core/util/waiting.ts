/** Resolves when `listen` calls back or `signal` aborts. `listen` returns the way to stop listening. */
export function waitFor(listen: (done: () => void) => () => void, signal: AbortSignal): Promise<void> {
  if (signal.aborted) return Promise.resolve();
  return new Promise((resolve) => {
    const done = (): void => {
      stopListening();
      signal.removeEventListener('abort', done);
      resolve();
    };
    const stopListening = listen(done);
    signal.addEventListener('abort', done);
  });
}

/** A reader that sleeps until there is news. `wake` is set only while it does. */
export interface Sleeper {
  wake?: () => void;
}

export function untilWoken(sleeper: Sleeper, signal: AbortSignal): Promise<void> {
  return waitFor((done) => {
    sleeper.wake = done;
    return () => delete sleeper.wake;
  }, signal);
}

/** Resolves after `delayMs`, or as soon as `signal` aborts. */
export function sleep(delayMs: number, signal: AbortSignal): Promise<void> {
  return waitFor((done) => {
    // Node warns of a negative delay.
    const timer = setTimeout(done, Math.max(delayMs, 0));
    return () => clearTimeout(timer);
  }, signal);
}

/** Await this between the steps of a long job, so that turns and requests go on meanwhile. */
export function letOthersRun(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, 0));
}
