import {
  cpSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  watch,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, extname, join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { parseEnv } from 'node:util';
import { root } from '../../bin/fingerprint.js';
import { parseSub } from '../../engine/features/subs/format.ts';
import { isDraft } from '../../server/storage/drafts.ts';
import { copyBundle } from '../fresh-bundle.ts';
import { createScratch } from '../scratch.ts';
import { checkDatabase, filesUnder } from './files.ts';
import { startMcpServer } from './mcp.ts';
import { MODEL_ID, PRICE } from './model.ts';
import { type Plant, plantIn } from './plants.ts';
import { demand, untilNone, Violation } from './rules.ts';
import type { Home, Outside } from './world.ts';
import { parseToml, toToml } from '../toml.ts';

/** The built hub, whose own process gets SIGKILL. Its actions are calls to an MCP server. */
export async function openHome(outside: Outside, plant?: Plant): Promise<Home> {
  const { activity, model } = outside;
  const installed = await install(plant);
  const mcp = await startMcpServer(outside);
  const provider = 'openai-compatible';
  const scratch = await createScratch({
    config: toToml({
      models: {
        roles: { brain: { provider, model_id: MODEL_ID, params: { base_url: model.url } } },
        prices: { [MODEL_ID]: PRICE },
      },
      component: {
        web: { approval_timeout_seconds: 3600 },
        mcp: { servers: { witness: { url: mcp.url, tiers: { look: 0, note: 1 } } } },
      },
    }),
  });
  const watcher = watch(scratch.home, { recursive: true }, () => activity.onMoment('file'));
  watcher.on('error', () => undefined);
  const saveKey = (life, key: string) =>
    life.must('POST', '/api/setup', { provider, model_id: MODEL_ID, base_url: model.url, key });
  let hub;
  let cookie = '';
  let drafts: string[] = [];

  return {
    ways: ['kill -9'],
    moments: ['chunk', 'event', 'send', 'tool', 'tool', 'approval', 'decision', 'write', 'file'],
    schedules: ['routine', 'task'],
    killableInLaunch: true,
    settings: [
      {
        name: 'The key in .env',
        read: async () => Object.values(parseEnv(readFileSync(join(scratch.home, '.env'), 'utf8'))).join(),
        write: saveKey,
      },
    ],
    read: (name) => ({ tool: 'witness__look', input: { token: name } }),
    action: (tier, token) => ({ tool: tier === 1 ? 'witness__note' : 'witness__act', input: { token } }),

    async start(life) {
      hub = scratch.launch(process.execPath, [
        join(installed, 'hub/bin/tau.js'),
        'hub',
        'run',
        '--port',
        '0',
      ]);
      [, life.url] = await hub.waitFor(/^tau is running[^]*?(http:\/\/[^\s/]+)[\s/]/m);
      life.cookie = cookie;
      const left = drafts.filter((path) => existsSync(path));
      demand(left.length === 0, 'files-parse', 'The start did not remove', left);
    },
    async onboard(life) {
      const [, code] = await hub.waitFor(/\/pair#(\S+)\n/);
      ({ cookie } = await life.ask('POST', '/api/pair', { code }));
      life.cookie = cookie;
      await saveKey(life, 'the-first-key');
      // A message waits for a server that has never connected, and a form does not.
      await untilNone('keeps-serving', async () => {
        const { tools } = await life.must('GET', '/api/tools');
        return tools.some(({ name }) => name === 'witness__act') ? [] : ['the MCP server'];
      });
    },
    async kill() {
      hub.child.kill('SIGKILL');
      const { signal } = await hub.ended;
      demand(signal === 'SIGKILL', 'keeps-serving', 'The hub had ended by itself.');
    },
    async inspect() {
      demand(mcp.faults.length === 0, 'keeps-serving', 'The MCP server failed:', mcp.faults);
      const paths = [scratch.home, scratch.dataDir].flatMap(filesUnder);
      const before = drafts;
      drafts = paths.filter((path) => isDraft(basename(path)));
      paths.filter((path) => !drafts.includes(path)).forEach(checkFile);
      return drafts.some((path) => !before.includes(path)) ? ['with a file half written'] : [];
    },
    observe: async () => undefined,
    async query(statement) {
      using database = new DatabaseSync(join(scratch.dataDir, 'tau.db'), { readOnly: true, timeout: 60_000 });
      return database.prepare(statement).all();
    },
    output: () => hub?.output() ?? '',
    async close() {
      watcher.close();
      await scratch.remove();
      mcp.close();
      rmSync(installed, { recursive: true });
    },
  };
}

/** A package of its own, so that the bundle is fresh, and a planted bug cannot stay behind. */
async function install(plant?: Plant): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'tau-crashes-'));
  for (const path of ['hub/bin', 'package.json'])
    cpSync(join(root, path), join(folder, path), { recursive: true });
  for (const path of ['app', 'node_modules']) symlinkSync(join(root, path), join(folder, path));
  const dist = join(folder, 'hub', 'dist');
  await copyBundle(dist);
  if (plant) {
    const paths = filesUnder(dist).filter((path) => path.endsWith('.cjs'));
    const planted = plantIn(
      paths.map((path) => readFileSync(path, 'utf8')),
      plant,
    );
    paths.forEach((path, index) => writeFileSync(path, planted[index]));
  }
  return folder;
}

const PARSERS: Record<string, (text: string) => unknown> = {
  '.json': JSON.parse,
  '.toml': (text) => parseToml(text).models,
  '.env': (text) => Object.keys(parseEnv(text)).length > 0,
  '.md': (text) => !('cause' in parseSub(text)),
};

/** A file of no known kind fails, so that none goes unchecked. */
function checkFile(path: string): void {
  const kind = extname(path) || basename(path);
  if (/-(wal|shm|journal)$|\.(log|lock|holder)$/.test(path)) return;
  if (kind === '.db') return checkDatabase(path);
  demand(PARSERS[kind], 'files-parse', `${path} is of no known kind.`);
  const text = readFileSync(path, 'utf8');
  try {
    if (!PARSERS[kind](text)) throw new Error('It is not whole');
  } catch (error) {
    throw new Violation('files-parse', `${path}: ${error.message}: ${JSON.stringify(text)}`);
  }
}
