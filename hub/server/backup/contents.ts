import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Folders } from '../folders.ts';
import { isDraft } from '../storage/drafts.ts';

// A name is a path in a backup. It starts with `home/` or `data/`, which stand for the two folders.

export const DATABASE = 'data/tau.db';
export const ATTACHMENTS = 'data/files';
export const KEYS = 'home/.env';
export const DEVICES = 'data/web/devices.json';
export const PASSKEYS = 'data/guard/passkeys.json';

/** Small files and folders of them. Whatever else the owner keeps in the two folders is not tau's to copy or replace. */
export const SMALL_PARTS = [
  'home/tau.toml',
  'home/persona',
  'home/tools',
  'data/routines',
  'data/sim',
  DEVICES,
  PASSKEYS,
];
export const PARTS = [DATABASE, ATTACHMENTS, KEYS, ...SMALL_PARTS];

export function pathOf({ home, dataDir }: Folders, name: string): string {
  const [folder, ...rest] = name.split('/');
  return join(folder === 'home' ? home : dataDir, ...rest);
}

/** False for a name that would lead anywhere but into one of the parts. */
export function belongsInBackup(name: string): boolean {
  const isPlain = name.split('/').every((segment) => !['', '.', '..'].includes(segment));
  return isPlain && PARTS.some((part) => name === part || name.startsWith(`${part}/`));
}

/** The names of the files in a part. A link counts as what it leads to. */
export function filesIn(folders: Folders, name: string): string[] {
  const path = pathOf(folders, name);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.isFile() ? [name] : [];
  return readdirSync(path)
    .filter((entry) => !isDraft(entry))
    .sort()
    .flatMap((entry) => filesIn(folders, `${name}/${entry}`));
}
