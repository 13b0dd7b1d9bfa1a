import { execFile } from 'node:child_process';
import { globSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, parse } from 'node:path';
import { promisify } from 'node:util';
import type { Unstable_MiniflareWorkerOptions } from 'wrangler';
import writeFileAtomic from 'write-file-atomic';
import { kept } from './kept.ts';
import { DIST, root, WRANGLER_CONFIG } from './paths.ts';

/** With these, Wrangler asks nothing of the network and writes nothing to the home folder. */
export const OFFLINE = {
  WRANGLER_SEND_METRICS: 'false',
  WRANGLER_HIDE_BANNER: 'true',
  WRANGLER_WRITE_LOGS: 'false',
  CLOUDFLARE_CF_FETCH_ENABLED: 'false',
};

type WorkerOptions = Omit<Unstable_MiniflareWorkerOptions['workerOptions'], 'modulesRules'> & {
  compatibilityFlags?: string[];
};

/** The script that `wrangler deploy` would upload. Its WebAssembly modules go to `host/dist`, named by their hash. */
async function dryRun(entry: string): Promise<string> {
  const outdir = mkdtempSync(join(tmpdir(), 'tau-worker-'));
  try {
    const wrangler = join(root, 'node_modules', 'wrangler', 'bin', 'wrangler.js');
    const args = [wrangler, 'deploy', entry, '--dry-run', '--config', WRANGLER_CONFIG, '--outdir', outdir];
    // Given an entry, Wrangler looks for an `alias` from here.
    const cwd = dirname(WRANGLER_CONFIG);
    await promisify(execFile)(process.execPath, args, { cwd, env: { ...OFFLINE, HOME: outdir } });
    mkdirSync(DIST, { recursive: true });
    for (const name of globSync('*.wasm', { cwd: outdir }))
      await writeFileAtomic(join(DIST, name), readFileSync(join(outdir, name)));
    return readFileSync(join(outdir, `${parse(entry).name}.js`), 'utf8');
  } finally {
    rmSync(outdir, { recursive: true, force: true });
  }
}

/** The WebAssembly modules that such a script imports from its own folder. */
export function wasmModulesOf(script: string): { name: string; contents: Buffer<ArrayBuffer> }[] {
  const names = new Set(script.match(/(?<="\.\/)[\da-f]{40}-[\w.-]+\.wasm(?=")/g));
  return [...names].map((name) => ({ name, contents: readFileSync(join(DIST, name)) }));
}

/** As `dryRun`, but kept until a source changes. */
export function bundleWorker(entry: string): Promise<string> {
  return kept(`${parse(entry).name}.js`, async () =>
    (await dryRun(entry)).replace(/^\/\/# sourceMappingURL=.*/m, ''),
  );
}

/** `wrangler.jsonc` as Miniflare takes it. It is kept because Wrangler takes seconds to import. */
export async function workerOptions(): Promise<WorkerOptions> {
  const json = await kept('options.json', async () => {
    const { unstable_getMiniflareWorkerOptions: optionsOf } = await import('wrangler');
    const { modulesRules, ...options } = optionsOf(WRANGLER_CONFIG).workerOptions;
    return JSON.stringify(options);
  });
  return JSON.parse(json.slice(json.indexOf('\n'))) as WorkerOptions;
}
