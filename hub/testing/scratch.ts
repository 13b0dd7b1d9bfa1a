import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse, patch } from '@decimalturn/toml-patch';
import { configDefaults } from '../../generated/config-defaults.ts';

export const main = fileURLToPath(new URL('../dist/main.js', import.meta.url));

export interface ScratchOptions {
  /** The text of tau.toml. Each provider address that it leaves out is pointed at a dead end. */
  config?: string;
  /** The whole environment, besides the folders. */
  env?: Record<string, string>;
  /** Files to write as they are, by their path under TAU_HOME. */
  files?: Record<string, string | Uint8Array>;
  /** The same under TAU_DATA_DIR. */
  dataFiles?: Record<string, string | Uint8Array>;
}

export type Scratch = Awaited<ReturnType<typeof createScratch>>;

/** Fresh folders, and the `tau` command that uses them. */
export async function createScratch({
  config = '',
  env = {},
  files = {},
  dataFiles = {},
}: ScratchOptions = {}) {
  const root = mkdtempSync(join(tmpdir(), 'tau-test-'));
  const home = join(root, 'home');
  const dataDir = env.TAU_DATA_DIR ?? join(root, 'data');
  const { NODE_COMPILE_CACHE } = process.env;
  const environment = { NODE_COMPILE_CACHE, HOME: root, TAU_HOME: home, TAU_DATA_DIR: dataDir, ...env };
  const deadEnd = createServer((socket) => socket.resetAndDestroy()).unref();
  await once(deadEnd.listen(0, '127.0.0.1'), 'listening');
  const deadEndUrl = `http://127.0.0.1:${deadEnd.address().port}/v1`;
  writeAll(home, { 'tau.toml': withDeadEnds(config, deadEndUrl), ...files });
  writeAll(dataDir, dataFiles);

  const running = new Set();
  const killAll = () => running.forEach(({ child }) => child.kill('SIGKILL'));
  process.once('exit', killAll);

  /** Starts any program in this environment, and gathers what it prints. */
  function launch(program: string, args: string[], stdin: 'ignore' | 'pipe' = 'ignore') {
    const child = spawn(program, args, { env: environment, stdio: [stdin, 'pipe', 'pipe'] });
    const printed = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr']) {
      child[name].setEncoding('utf8').on('data', (text) => {
        printed[name] += text;
        child.emit('printed');
      });
    }
    const ended = once(child, 'close').then(([code, signal]) => {
      running.delete(launched);
      return { code, signal, ...printed };
    });
    const output = () => printed.stdout + printed.stderr;

    async function waitFor(pattern: RegExp): Promise<RegExpExecArray> {
      for (let over = false; ;) {
        const match = pattern.exec(output());
        if (match) return match;
        if (over) throw new Error(`tau ended without printing ${pattern}:\n${output()}`);
        over = await Promise.race([once(child, 'printed').then(() => false), ended.then(() => true)]);
      }
    }

    const launched = { child, ended, output, waitFor };
    running.add(launched);
    return launched;
  }

  const launchTau = (...args: string[]) => launch(process.execPath, [main, ...args]);

  return {
    home,
    dataDir,
    /** A listener of this test's own that drops every connection. */
    deadEndUrl,
    launch,
    launchTau,
    /** Runs a command to its end. */
    tau: (...args: string[]) => launchTau(...args).ended,
    /** Ends every process that was started here, and deletes the folders. */
    async remove() {
      killAll();
      process.off('exit', killAll);
      await Promise.all([...running].map(({ ended }) => ended));
      deadEnd.close();
      rmSync(root, { recursive: true, force: true });
    },
  };
}

function withDeadEnds(config: string, url: string): string {
  const text = config.includes('base_urls') ? config : `${config}\n[models.base_urls]\n`;
  const wanted = parse(text);
  for (const provider of Object.keys(configDefaults.BaseUrlsConfig))
    wanted.models.base_urls[provider] ??= url;
  return patch(text, wanted);
}

function writeAll(folder: string, files: Record<string, string | Uint8Array>): void {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}
