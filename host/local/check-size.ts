import { gzipSync } from 'node:zlib';
import { bundleWorker, wasmModulesOf } from './bundle.ts';
import { WORKER_ENTRY } from './paths.ts';

/** The free plan's 3 MB. */
const MAX_GZIPPED_BYTES = 3_000_000;

const script = await bundleWorker(WORKER_ENTRY);
const modules = wasmModulesOf(script).map(({ contents }) => contents);
const bytes = gzipSync(Buffer.concat([Buffer.from(script), ...modules])).length;
console.log(
  `wrangler deploy --dry-run passed. The Worker is ${bytes} bytes gzipped, of ${MAX_GZIPPED_BYTES} allowed.`,
);
if (bytes > MAX_GZIPPED_BYTES) {
  console.error('That is too large for the free plan.');
  process.exitCode = 1;
}
