import { letOthersRun } from '../../../core/util/waiting.ts';

const BYTES_PER_PAUSE = 128_000;
/** A short record still costs its queries or its commit. Time cannot be the measure: a Worker's clock stands still while it computes. */
const BYTES_PER_PIECE = 6000;

/** Await its answer after each piece of a long job, so that turns and requests go on meanwhile. */
export function pacer(): (bytes: number) => Promise<void> | undefined {
  let sincePause = 0;
  return (bytes) => {
    sincePause += bytes + BYTES_PER_PIECE;
    if (sincePause < BYTES_PER_PAUSE) return undefined;
    sincePause = 0;
    return letOthersRun();
  };
}
