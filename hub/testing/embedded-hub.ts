import { onTestFinished } from 'vitest';
import { runHub } from '../server/run.ts';
import { browsersOf } from './browsers.ts';
import { useScratch } from './fixtures.ts';
import type { ScratchOptions } from './scratch.ts';

/**
 * As `useHub`, but in the test's own process, which saves a launch. A test of signals and restarts, of what the hub
 * prints, or of the programs and threads that it starts needs `useHub`.
 */
export async function useEmbeddedHub(options: ScratchOptions = {}) {
  const { home, dataDir, deadEndUrl, tau, launch } = await useScratch(options);
  const { url, stop } = await runHub({ home, dataDir }, { ...options.env }, { port: 0, quiet: true });
  onTestFinished(stop);
  return { url, home, dataDir, deadEndUrl, tau, launch, ...browsersOf(url, dataDir) };
}
