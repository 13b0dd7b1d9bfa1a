import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, globSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, parse } from 'node:path';
import { promisify } from 'node:util';
import type { Unstable_MiniflareWorkerOptions } from 'wrangler';
import writeFileAtomic from 'write-file-atomic';

export const root = join(import.meta.dirname, '..', '..');
export const WRANGLER_CONFIG = join(root, 'host', 'wrangler.jsonc');
export const WORKER_ENTRY = join(root, 'host', 'worker.ts');

/** With these, Wrangler asks nothing of the network and writes nothing to the home folder. */
export const OFFLINE = {
  WRANGLER_SEND_METRICS: 'false',
  WRANGLER_HIDE_BANNER: 'true',
  WRANGLER_WRITE_LOGS: 'false',
  CLOUDFLARE_CF_FETCH_ENABLED: 'false',
};

type WorkerOptions = Omit<Unstable_MiniflareWorkerOptions['workerOptions'], 'modulesRules'>;

const SOURCES = ['{host,hub/engine,generated}/**/*.{ts,js,json,jsonc}', 'package-lock.json'];
const NOT_SOURCES = ['host/dist', '**/*.test.ts'];

/** The script that `wrangler deploy` would upload. */
export async function dryRun(entry: string): Promise<string> {
  const outdir = mkdtempSync(join(tmpdir(), 'tau-worker-'));
  try {
    const wrangler = join(root, 'node_modules', 'wrangler', 'bin', 'wrangler.js');
    const args = [wrangler, 'deploy', entry, '--dry-run', '--config', WRANGLER_CONFIG, '--outdir', outdir];
    await promisify(execFile)(process.execPath, args, { cwd: outdir, env: { ...OFFLINE, HOME: outdir } });
    return readFileSync(join(outdir, `${parse(entry).name}.js`), 'utf8');
  } finally {
    rmSync(outdir, { recursive: true, force: true });
  }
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

let sourceStamp: string | undefined;

/** The options name folders, so a checkout that has moved is another source. */
function stampSources(): string {
  const hash = createHash('sha256').update(root);
  for (const file of globSync(SOURCES, { cwd: root, exclude: NOT_SOURCES }).sort()) {
    hash.update(`${file}\0`).update(readFileSync(join(root, file)));
  }
  return `// ${hash.digest('hex')}\n`;
}

/** A file of `host/dist`, which is made again unless its first line is the sources' stamp. */
async function kept(name: string, make: () => Promise<string>): Promise<string> {
  const stamp = (sourceStamp ??= stampSources());
  const folder = join(root, 'host', 'dist');
  const path = join(folder, name);
  const old = existsSync(path) ? readFileSync(path, 'utf8') : '';
  if (old.startsWith(stamp)) return old;

  const text = stamp + (await make());
  mkdirSync(folder, { recursive: true });
  await writeFileAtomic(path, text);
  return text;
}
