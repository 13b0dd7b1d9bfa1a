import { gzipSync } from 'node:zlib';
import { dryRun } from './bundle.ts';
import { WORKER_ENTRY } from './paths.ts';

/** The free plan's 3 MB. */
const MAX_GZIPPED_BYTES = 3_000_000;

const bytes = gzipSync(await dryRun(WORKER_ENTRY)).length;
console.log(
  `wrangler deploy --dry-run passed. The Worker is ${bytes} bytes gzipped, of ${MAX_GZIPPED_BYTES} allowed.`,
);
if (bytes > MAX_GZIPPED_BYTES) {
  console.error('That is too large for the free plan.');
  process.exitCode = 1;
}
