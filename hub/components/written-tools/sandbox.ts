import type { ToolArguments } from '../../../generated/types.ts';
import { runInThread, threadFile } from '../../server/threads.ts';
import type { Job, Verdict } from './sandbox.thread.ts';

const TIMEOUT_MS = 10_000;

/** Calls the source's `run` in a fresh QuickJS. A string comes back as it is, and any other value as JSON. */
export async function runSandboxed(
  source: string,
  input: ToolArguments,
  signal: AbortSignal,
  timeoutMs = TIMEOUT_MS,
): Promise<string> {
  const verdict = await runInThread<Verdict>({
    file: threadFile(import.meta.filename, 'sandbox'),
    data: { source, input: JSON.stringify(input) } satisfies Job,
    timeoutMs,
    tooSlow: `The tool was stopped at its time limit of ${timeoutMs / 1000} seconds.`,
    signal,
  });
  if ('failure' in verdict) throw new Error(`The tool failed. ${verdict.failure}`);
  return verdict.text;
}
