import { randomUUID } from 'node:crypto';
import { chownSync, type Dirent, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { listFolder } from './list-folder.ts';

/** No file of the owner's is named so. The usual `tau.toml.123` could as well be their backup. */
const PREFIX = '.tau-draft-';

export function isDraft(name: string): boolean {
  return name.startsWith(PREFIX);
}

export function draftIn(folder: string): string {
  return join(folder, PREFIX + randomUUID());
}

/** Writes a draft beside the file, and renames it. A link to the file stays a link. */
export function replaceFile(path: string, content: string, { flush = true } = {}): void {
  const old = statSync(path, { throwIfNoEntry: false });
  const target = old ? realpathSync(path) : path;
  const draft = draftIn(dirname(target));
  try {
    writeFileSync(draft, content, { mode: 0o600, flag: 'wx', flush });
    // Under sudo, the owner would lose their own file.
    if (old && process.getuid?.() === 0) chownSync(draft, old.uid, old.gid);
    renameSync(draft, target);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

/** A crash can leave a draft, and a draft of `.env` holds keys. The owner's own deep folders are not walked. */
export function removeDrafts(root: string, report: (error: unknown) => void): void {
  const top = entriesOf(root);
  const below = top.filter((entry) => entry.isDirectory()).flatMap(({ name }) => entriesOf(join(root, name)));
  const subs = entriesOf(join(root, 'persona', 'subs'));
  for (const { parentPath, name } of [...top, ...below, ...subs]) {
    try {
      if (isDraft(name)) rmSync(join(parentPath, name), { force: true });
    } catch (error) {
      report(error);
    }
  }
}

export function entriesOf(folder: string): Dirent[] {
  try {
    return listFolder(folder);
  } catch {
    // A folder that is missing, or is not tau's to read, holds nothing of tau's.
    return [];
  }
}
