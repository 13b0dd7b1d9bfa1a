import { createReadStream, existsSync, readFileSync, renameSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { backup, DatabaseSync } from 'node:sqlite';
import { isDeepStrictEqual, parseEnv } from 'node:util';
import packageJson from '../../../package.json' with { type: 'json' };
import { ENGINE_LEDGER, needsUpgrade, scrubAll, scrubsOf } from '../../engine/index.ts';
import { codeOf, Failure, messageOf } from '../failure.ts';
import { hubFeatures } from '../features.ts';
import type { Folders } from '../folders.ts';
import { storageFaultOf } from '../storage/faults.ts';
import { readText, syncFolder, touchPrivate } from '../storage/files.ts';
import { openDatabase } from '../storage/sqlite.ts';
import { ATTACHMENTS, DATABASE, filesIn, KEYS, pathOf } from './contents.ts';
import { checkSound, databaseFormat, openUntouched } from './database.ts';
import { BACKUP_FORMAT, MANIFEST, type Manifest, totalBytes } from './manifest.ts';
import { SMALL_PARTS } from './parts.ts';
import { meter, type Progress } from './progress.ts';
import { type TarEntry, writeTarball } from './tarball.ts';
import { dropTemporaryChats } from './temporary-chats.ts';
import { makeWorkFolder } from './work-folder.ts';

const TRIES = 3;
const PAGES_PER_STEP = 1000;
const BUSY_TIMEOUT_MS = 10_000;

export interface BackupOptions {
  withKeys?: boolean;
  progress: Progress;
}

/** The hub or the owner changed a file at the wrong moment. */
class Changed extends Error {}

/** Writes tau's data as it is at one moment, whether or not the hub runs. `file` appears whole or not at all. */
export async function writeBackup(folders: Folders, file: string, options: BackupOptions): Promise<Manifest> {
  for (let tries = 1; ; tries++) {
    try {
      return await attempt(folders, file, options);
    } catch (error) {
      if (tries < TRIES && (error instanceof Changed || codeOf(error) === 'ENOENT')) continue;
      throw new Failure(`No backup was written to ${file}: ${messageOf(error)}${adviceOn(error)}`, {
        cause: error,
      });
    }
  }
}

function adviceOn(error: unknown): string {
  return storageFaultOf(error)
    ? '. Check that the place is writable and has room, and that both disks are sound.'
    : '';
}

async function attempt(folders: Folders, file: string, options: BackupOptions): Promise<Manifest> {
  using work = makeWorkFolder(dirname(file));
  const { withKeys, progress } = options;
  const copy = join(work.path, 'tau.db');
  const created_at = new Date().toISOString();
  const small = await snapshot(folders, copy, options);
  progress('Checking the copy', 0);
  checkCopy(copy);
  scrubCopy(copy);
  const large = new Map([[DATABASE, copy], ...attachmentsOf(folders, copy)]);
  const manifest: Manifest = {
    version: BACKUP_FORMAT,
    tau: packageJson.version,
    created_at,
    files: Object.fromEntries([
      ...[...small].map(([name, content]) => [name, content.length] as const),
      ...[...large].map(([name, path]) => [name, statSync(path).size] as const),
    ]),
    keys_left_out: withKeys ? [] : keyNames(folders),
  };

  function* entries(): Generator<TarEntry> {
    const metered = meter(progress, 'Packing', totalBytes(manifest));
    const text = Buffer.from(`${JSON.stringify(manifest, null, 2)}\n`);
    yield { name: MANIFEST, bytes: text.length, content: [text] };
    for (const [name, content] of small) yield { name, bytes: content.length, content: metered([content]) };
    for (const [name, path] of large)
      yield { name, bytes: statSync(path).size, content: metered(createReadStream(path)) };
  }
  const draft = join(work.path, 'backup');
  await writeTarball(draft, entries());
  renameSync(draft, file);
  syncFolder(dirname(file));
  return manifest;
}

export function keyNames(folders: Folders): string[] {
  return Object.keys(parseEnv(readText(pathOf(folders, KEYS)) ?? ''));
}

/** Copies the database, and returns the small files as they were at the same moment. */
async function snapshot(
  folders: Folders,
  copy: string,
  { withKeys, progress }: BackupOptions,
): Promise<Map<string, Buffer>> {
  const parts = withKeys ? [...SMALL_PARTS, KEYS] : SMALL_PARTS;
  const readSmall = (): Map<string, Buffer> =>
    new Map(
      parts
        .flatMap((part) => filesIn(folders, part))
        .map((name) => [name, readFileSync(pathOf(folders, name))]),
    );
  using database = new DatabaseSync(pathOf(folders, DATABASE), { readOnly: true, timeout: BUSY_TIMEOUT_MS });
  const small = readSmall();
  // The first read fixes the moment. Without a transaction, each write of the hub would start the copy anew.
  database.exec('BEGIN');
  databaseFormat(database);
  if (!isDeepStrictEqual(small, readSmall())) throw new Changed('Its files keep changing. Try again.');
  touchPrivate(copy);
  await backup(database, copy, {
    rate: PAGES_PER_STEP,
    progress: ({ totalPages, remainingPages }) =>
      progress('Copying the database', 1 - remainingPages / totalPages),
  });
  return small;
}

function checkCopy(copy: string): void {
  using database = openUntouched(copy);
  checkSound(database);
}

/** What the owner has deleted must not reach a backup, whether or not the hub has got round to it. */
function scrubCopy(copy: string): void {
  using database = openDatabase(copy);
  // A prompt may hold deleted facts. No model reads it again, since a restore ends every running turn.
  database.exec(`UPDATE prefixes SET body = json_set(body, '$.system', '') WHERE json_valid(body)`);
  dropTemporaryChats(database, hubFeatures);
  if (!needsUpgrade(database, ENGINE_LEDGER)) scrubAll(database, scrubsOf(hubFeatures));
  for (let page: number | undefined = 0; page !== undefined;) page = database.wipe(page);
}

/** Returns the attachments that the copy knows, by name. They never change, so they can be read later. */
function attachmentsOf(folders: Folders, copy: string): [name: string, path: string][] {
  using database = openUntouched(copy);
  return database
    .prepare('SELECT id FROM files')
    .all()
    .map(({ id }) => `${ATTACHMENTS}/${String(id)}`)
    .map((name): [string, string] => [name, pathOf(folders, name)])
    .filter(([, path]) => existsSync(path));
}
