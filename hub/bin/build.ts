import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build as buildApp } from 'vite';
import { bundleExports, bundleHub } from './bundle.ts';
import { hubDist, root, stamped } from './fingerprint.js';

const exportsDir = join(root, 'conformance', 'dist');

/** In a process of its own, so that it runs beside the app's build. */
async function declareExports(outdir: string): Promise<void> {
  const tsc = fileURLToPath(import.meta.resolve('typescript/bin/tsc'));
  const project = join(root, 'conformance', 'exports', 'tsconfig.build.json');
  const child = spawn(process.execPath, [tsc, '--project', project, '--outDir', outdir], {
    stdio: 'inherit',
  });
  const [code] = (await once(child, 'exit')) as [number | null];
  if (code !== 0) throw new Error("tsc could not write the types of the package's exports.");
  // These are declarations already, and tsc does not copy those.
  cpSync(join(root, 'generated', 'validators'), join(outdir, 'generated', 'validators'), {
    recursive: true,
    filter: (path) => !path.endsWith('.js'),
  });
}

await stamped('all', () => {
  rmSync(exportsDir, { recursive: true, force: true });
  return Promise.all([
    declareExports(join(exportsDir, 'types')),
    bundleExports(exportsDir),
    stamped('hub', () => bundleHub(hubDist)),
    buildApp({ root: join(root, 'app'), logLevel: 'warn' }),
  ]);
});
