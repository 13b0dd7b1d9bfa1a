import { existsSync, lstatSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Failure, messageOf } from '../failure.ts';
import type { Folders } from '../folders.ts';
import { readText, syncFolder, writePrivate } from '../storage/files.ts';
import { pathOf } from './contents.ts';

/** Once this is written, a restore only goes forward: whoever takes the data folder next finishes it. */
interface Journal {
  home: string;
  /** Names the folders that keep what is replaced. */
  stamp: string;
  names: string[];
  /** Once true, what stands under those names is the backup's. */
  cleared: boolean;
}

const journalPath = (dataDir: string): string => join(dataDir, 'restoring.json');

/** Each is inside its folder, so that nothing has to cross to another disk. */
export function stagingOf({ home, dataDir }: Folders): Folders {
  return { home: join(home, '.restoring-home'), dataDir: join(dataDir, '.restoring-data') };
}

export function replacedOf({ home, dataDir }: Folders, stamp: string): Folders {
  return { home: join(home, 'replaced', stamp), dataDir: join(dataDir, 'replaced', stamp) };
}

export function isPresent(folders: Folders, name: string): boolean {
  return lstatSync(pathOf(folders, name), { throwIfNoEntry: false }) !== undefined;
}

export function isSwapUnfinished({ dataDir }: Folders): boolean {
  return existsSync(journalPath(dataDir));
}

/** Sets aside what stands under `names`, and puts what is staged in its place. The caller holds the lock. */
export function swapIn(folders: Folders, names: string[], stamp: string): void {
  const staging = stagingOf(folders);
  for (const folder of [staging.home, staging.dataDir, folders.home]) syncFolder(folder);
  saveJournal(folders, { home: folders.home, stamp, names, cleared: false });
  finishSwap(folders);
}

/** Finishes a restore that had begun to replace files, and removes what any other has left. The caller holds the lock. */
export function finishSwap({ home, dataDir }: Folders): void {
  const text = readText(journalPath(dataDir));
  if (text === undefined) {
    removeStaging({ home, dataDir });
    return;
  }
  try {
    const journal = JSON.parse(text) as Journal;
    const folders = { home: journal.home, dataDir };
    if (!journal.cleared) {
      for (const name of journal.names) move(name, folders, replacedOf(folders, journal.stamp));
      saveJournal(folders, { ...journal, cleared: true });
    }
    for (const name of journal.names) move(name, stagingOf(folders), folders);
    rmSync(journalPath(dataDir));
    removeStaging(folders);
  } catch (error) {
    throw new Failure(
      `The restore cannot be finished: ${messageOf(error)}. Nothing is lost: put that right and start the hub, which finishes it.`,
    );
  }
}

function removeStaging(folders: Folders): void {
  const { home, dataDir } = stagingOf(folders);
  for (const folder of [home, dataDir]) if (existsSync(folder)) rmSync(folder, { recursive: true });
}

function saveJournal({ dataDir }: Folders, journal: Journal): void {
  writePrivate(journalPath(dataDir), JSON.stringify(journal));
}

function move(name: string, from: Folders, to: Folders): void {
  if (!isPresent(from, name)) return;
  const [source, target] = [pathOf(from, name), pathOf(to, name)];
  mkdirSync(dirname(target), { recursive: true, mode: 0o700 });
  renameSync(source, target);
  for (const path of [target, source]) syncFolder(dirname(path));
}
