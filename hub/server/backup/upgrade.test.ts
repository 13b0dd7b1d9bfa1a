import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { build } from 'esbuild';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ENGINE_LEDGER } from '../../engine/core/db/migrations.ts';
import { filesOf, rowsIn, useFolders, useHubOn, useStoredFolders } from '../../testing/releases/hub.ts';
import { NEXT_MIGRATION } from '../../testing/releases/next-release.ts';
import { eventually, says } from '../../testing/releases/story.ts';
import { openHub } from '../hub.ts';
import { runHub } from '../run.ts';
import { unpackBackup } from './unpack.ts';
import { readyData } from './upgrade.ts';

const FORMAT = ENGINE_LEDGER.migrations.length;
const BACKUP = `before-upgrade-${FORMAT}.tar.gz`;

/** The newest fixture in today's format. */
async function useData() {
  const folders = await useStoredFolders();
  vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => void vi.restoreAllMocks());
  await readyData(folders);
  return folders;
}

function becomeNextRelease(migration = NEXT_MIGRATION) {
  ENGINE_LEDGER.migrations.push(migration);
  onTestFinished(() => void (ENGINE_LEDGER.migrations.length = FORMAT));
}

test('an upgrade is killed at each step: a backup exists, counts match, and an approved routine still fires', async () => {
  const outdir = useFolders().root;
  const script = join(outdir, 'killed-upgrade.mjs');
  const entry = join(import.meta.dirname, '../../testing/releases/killed-upgrade.ts');
  // An upgrade reads no document, so it needs none of the readers' WebAssembly.
  const loader = { '.wasm': 'empty' };
  await build({
    entryPoints: [entry],
    outdir,
    outExtension: { '.js': '.mjs' },
    // Each of many processes would otherwise parse all that the engine loads on first use.
    splitting: true,
    bundle: true,
    platform: 'node',
    format: 'esm',
    loader,
    logLevel: 'error',
  });
  const before = await rowsIn(await useData());
  const formatsLeft = [];

  for (let step = 1; ; step++) {
    ENGINE_LEDGER.migrations.length = FORMAT;
    const folders = await useData();
    const { notes, home, dataDir } = folders;
    const killed = spawnSync(process.execPath, [script, home, dataDir, String(step)], { encoding: 'utf8' });
    if (killed.status === 0) break;
    expect(killed.signal, killed.stderr).toBe('SIGKILL');
    const left = await rowsIn(folders, { readOnly: true });
    expect({ ...left, migrations: FORMAT }).toEqual(before);
    formatsLeft.push(left.migrations);

    becomeNextRelease();
    await readyData(folders);
    expect(await rowsIn(folders)).toEqual({ ...before, migrations: FORMAT + 1 });
    expect(readdirSync(join(dataDir, 'backups')).filter((name) => name.startsWith('.'))).toEqual([]);
    const copy = useFolders();
    await unpackBackup(join(dataDir, 'backups', BACKUP), copy, () => undefined);
    expect(await rowsIn(copy)).toEqual(before);

    const hub = await useHubOn(folders, { withMcp: false });
    hub.model.script(says('Buy frames.'));
    const owner = await hub.openAt(Date.parse(notes.answers['/routines'].routines[0].next), notes);
    await eventually(async () => (await owner.get('/devices')).devices[0].state).toEqual({ on: true });
    await hub.stop();
  }
  expect(formatsLeft.length).toBeGreaterThan(10);
  expect(new Set(formatsLeft)).toEqual(new Set([FORMAT, FORMAT + 1]));
}, 600_000);

test('a migration that fails leaves data that the old tau reads', async () => {
  const folders = await useData();
  const before = await rowsIn(folders);
  becomeNextRelease();
  becomeNextRelease([(sql) => sql.exec('DROP TABLE no_such_table')]);
  await expect(runHub(folders, {}, { port: 0 })).rejects.toThrow(/could not be upgraded.*no_such_table/);
  expect(await rowsIn(folders)).toEqual(before);
});

test('without a backup there is no upgrade', async () => {
  const folders = await useData();
  mkdirSync(join(folders.dataDir, 'backups', BACKUP), { recursive: true });
  becomeNextRelease();
  await expect(runHub(folders, {}, { port: 0 })).rejects.toThrow(/left as it is. No backup was written/);
  expect(() => openHub(folders, {})).toThrow('not been backed up');
  expect((await rowsIn(folders)).migrations).toBe(FORMAT);
});

test('the backups of the last two upgrades are kept, and all of the owner’s', async () => {
  const folders = await useData();
  const backups = join(folders.dataDir, 'backups');
  for (let upgrades = 0; upgrades < 3; upgrades++) {
    becomeNextRelease([]);
    await readyData(folders);
    writeFileSync(join(backups, 'tau-mine.tar.gz'), '');
  }
  const kept = [1, 2].map((later) => `before-upgrade-${FORMAT + later}.tar.gz`);
  expect(new Set(readdirSync(backups))).toEqual(new Set([...kept, 'tau-mine.tar.gz']));
});

test.each(['stopped', 'crashed'])(
  'the data of a newer tau that %s is refused, byte for byte',
  async (ending) => {
    const folders = await useData();
    const path = join(folders.dataDir, 'tau.db');
    const newer = new DatabaseSync(path);
    newer.exec('INSERT INTO migrations VALUES (999)');
    const asCrashed = [path, `${path}-wal`].map((file) => [file, readFileSync(file)]);
    newer.close();
    if (ending === 'crashed') for (const [file, bytes] of asCrashed) writeFileSync(file, bytes);
    writeFileSync(join(folders.home, '.tau-draft-1'), 'It may mean something to the newer tau.');

    const before = filesOf(folders);
    await expect(runHub(folders, {}, { port: 0 })).rejects.toThrow(
      /newer tau: it has format 999.*Upgrade tau/,
    );
    expect(filesOf(folders)).toEqual(before);
  },
);

test.each([
  ['data/routines/routines.json', '/routines'],
  ['data/sim/lamps.json', '/toolbox'],
  ['data/guard/passkeys.json', '/guard'],
  ['home/tools/count_frames.js', '/written-tools'],
])('%s of a newer tau is named and left alone', async (name, page) => {
  const folders = await useData();
  const path = join(folders.root, name);
  const newer = readFileSync(path, 'utf8').replace(/(version"?(?::| =)) 1/, '$1 2');
  writeFileSync(path, newer);
  const hub = await useHubOn(folders, { withMcp: false });
  const { notes } = folders;
  const owner = await hub.openAt(notes.madeAtMs, page === '/guard' ? { cookie: notes.cookie } : notes);
  expect(JSON.stringify(await owner.get(page))).toMatch(/upgrade tau/i);
  await hub.stop();
  expect(readFileSync(path, 'utf8')).toBe(newer);
});
