import { constants } from 'node:os';

/** A signal would end the process without its `exit` listeners, which remove what is half written. */
export function exitOnSignals(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
}
