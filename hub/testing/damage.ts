import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';

/** Overwrites the first page of a stopped hub's table, and of its indexes. */
export function damageTable(dataDir: string, table: string): void {
  const path = join(dataDir, 'tau.db');
  const database = new DatabaseSync(path);
  const pages = database.prepare('SELECT rootpage FROM sqlite_schema WHERE tbl_name = ?').all(table);
  const size = database.prepare('PRAGMA page_size').get().page_size;
  database.close();
  const bytes = readFileSync(path);
  for (const { rootpage } of pages) if (rootpage) bytes.fill(0xff, (rootpage - 1) * size, rootpage * size);
  writeFileSync(path, bytes);
}
