import { DatabaseSync } from 'node:sqlite';
import type { Folders } from '../../folders.ts';
import { DATABASE, pathOf } from '../contents.ts';
import { databaseFormat, readRows } from '../database.ts';

const FIRST_FORMAT_WITH_TOKENS = 18;

/** Puts the present tokens in the place of the staged ones, and names those that are left out. A database that cannot be read has none. */
export function keepPresentTokens(present: Folders, staging: Folders): string[] {
  using restored = new DatabaseSync(pathOf(staging, DATABASE));
  if (databaseFormat(restored) < FIRST_FORMAT_WITH_TOKENS) return [];
  const columns = ['id', 'name', 'scopes', 'hash', 'created_at', 'last_used_at'];
  const kept =
    readRows(pathOf(present, DATABASE), `SELECT ${columns.join()} FROM tokens ORDER BY rowid`) ?? [];
  const insert = restored.prepare(
    `INSERT INTO tokens (${columns.join()}) VALUES (${columns.map((name) => `:${name}`).join()})`,
  );
  restored.exec('BEGIN');
  const staged = restored.prepare('DELETE FROM tokens RETURNING id, name').all();
  for (const row of kept) insert.run(row);
  restored.exec('COMMIT');
  return staged
    .filter(({ id }) => !kept.some((row) => row.id === id))
    .map(({ name }) => `the token ${String(name)}`);
}
