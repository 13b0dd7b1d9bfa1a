import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { Failure, messageOf } from '../failure.ts';
import { makePrivateFolder, readText, touchPrivate, writePrivate } from './files.ts';

const SQLITE_BUSY = 5;

export interface Lock {
  /** Records who holds the lock, for other processes to report. */
  sign(holder: string): void;
  release(): void;
}

/**
 * Takes the data folder, or returns undefined if another process has it. Node has no `flock`, so SQLite
 * holds the system's lock for us, and the system drops it however this process ends.
 */
export function tryLock(dataDir: string): Lock | undefined {
  makePrivateFolder(dataDir);
  const path = join(dataDir, 'hub.lock');
  let database: DatabaseSync | undefined;
  try {
    touchPrivate(path);
    database = new DatabaseSync(path);
    database.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch (error) {
    database?.close();
    if ((error as { errcode?: number }).errcode === SQLITE_BUSY) return undefined;
    throw new Failure(
      `${path} cannot be locked: ${messageOf(error)}. Make its folder writable, or set TAU_DATA_DIR to another.`,
    );
  }
  const held = database;
  return {
    sign: (holder) => writePrivate(holderPath(dataDir), `${holder}\n`, { flush: false }),
    release: () => held.close(),
  };
}

/** How the last holder described itself in `sign`. It means something only while the folder is locked. */
export function lockHolder(dataDir: string): string {
  return readText(holderPath(dataDir))?.trim() ?? 'an unknown process';
}

function holderPath(dataDir: string): string {
  return join(dataDir, 'hub.holder');
}
