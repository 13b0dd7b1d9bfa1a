import { existsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { DATABASE, pathOf } from '../../server/backup/contents.ts';
import { backupsFolder, newBackupIn } from '../../server/backup/names.ts';
import { withProgress } from '../../server/backup/progress.ts';
import { isSwapUnfinished } from '../../server/backup/swap.ts';
import { writeBackup } from '../../server/backup/write.ts';
import { Failure } from '../../server/failure.ts';
import { findFolders, type Folders } from '../../server/folders.ts';
import { makePrivateFolder } from '../../server/storage/files.ts';
import { print } from '../../server/terminal.ts';
import { exitOnSignals } from './interrupt.ts';

export async function backUp(place: string | undefined, { withKeys }: { withKeys?: boolean }): Promise<void> {
  const folders = findFolders(process.env);
  if (isSwapUnfinished(folders))
    throw new Failure('A restore is not finished. If it was cut off, start the hub, which finishes it.');
  if (!existsSync(pathOf(folders, DATABASE)))
    throw new Failure(
      `There is nothing to back up: ${folders.dataDir} holds no tau.db. Is TAU_DATA_DIR right?`,
    );
  const file = chooseFile(folders, place);
  exitOnSignals();
  const { keys_left_out } = await withProgress((progress) =>
    writeBackup(folders, file, { withKeys, progress }),
  );

  print(`Backed up to ${file} (${formatSize(statSync(file).size)}).`);
  print(`It is not encrypted, and holds your chats${withKeys ? ' and your keys' : ''}.`);
  if (keys_left_out.length > 0)
    print(
      `The keys in .env are not in it (${keys_left_out.join(', ')}). Add --with-keys to take them along.`,
    );
  if (!place) print('It is on the same disk as the data, so copy it to another.');
}

function chooseFile(folders: Folders, place: string | undefined): string {
  if (!place) {
    makePrivateFolder(backupsFolder(folders));
    return newBackupIn(backupsFolder(folders));
  }
  const path = resolve(place);
  if (isFolder(path)) return newBackupIn(path);
  if (existsSync(path))
    throw new Failure(`${path} exists, and was left as it is. Name a new file, or a folder.`);
  // It is not made: it may be where a disk should have been mounted.
  const folder = place.endsWith('/') ? path : dirname(path);
  if (!isFolder(folder)) throw new Failure(`There is no folder ${folder}.`);
  return path;
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

function formatSize(bytes: number): string {
  const [unit, size] = bytes < 1e6 ? ['kilobyte', bytes / 1e3] : ['megabyte', bytes / 1e6];
  return size.toLocaleString('en', { style: 'unit', unit, maximumFractionDigits: 1 });
}
