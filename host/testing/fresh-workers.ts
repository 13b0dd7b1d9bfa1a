import { bundleWorker, OFFLINE, workerOptions } from '../local/bundle.ts';
import { WORKER_ENTRY } from '../local/paths.ts';
import { PROBED_ENTRY } from './host-process.ts';

/** Otherwise each of Vitest's workers that finds a bundle stale would build it. */
export default async function bundleIfStale(): Promise<void> {
  Object.assign(process.env, OFFLINE);
  await Promise.all([bundleWorker(WORKER_ENTRY), bundleWorker(PROBED_ENTRY), workerOptions()]);
}
