import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Folders } from '../folders.ts';

export function backupsFolder({ dataDir }: Folders): string {
  return join(dataDir, 'backups');
}

/** Such as `2026-12-26T093000Z`, with a number added while it is taken. */
export function stampOf(time: Date, isTaken: (stamp: string) => boolean): string {
  const first = time.toISOString().replaceAll(/:|\.\d+/g, '');
  let stamp = first;
  for (let number = 2; isTaken(stamp); number++) stamp = `${first}-${number}`;
  return stamp;
}

export function newBackupIn(folder: string): string {
  const named = (stamp: string): string => join(folder, `tau-${stamp}.tar.gz`);
  return named(stampOf(new Date(), (stamp) => existsSync(named(stamp))));
}
