import { DatabaseSync, type SQLOutputValue } from 'node:sqlite';
import { openUntouched } from './database.ts';

/** What a restore takes from the database that it replaces. */
export interface Carried {
  /** What was spent after the backup. */
  usd: number;
  /** The names of the routines and tasks that the owner had removed, paused or changed since. */
  paused: string[];
}

type Row = Record<string, SQLOutputValue>;

const LIVE_SCHEDULES = `SELECT rowid, body ->> '$.hash' AS hash, body ->> '$.definition.name' AS name
  FROM schedules WHERE NOT body ->> '$.paused'`;
const GOES_BACK_TO = `SELECT 1 WHERE EXISTS (SELECT 1 FROM actions WHERE started_at <= :at)
  OR EXISTS (SELECT 1 FROM spend WHERE at <= :at)`;

/** Keeps a restore from refilling budgets, or giving back leave that was withdrawn. Undefined if `from` cannot be read. */
export function carryOver(from: string, to: string, backupMs: number): Carried | undefined {
  using restored = new DatabaseSync(to);
  // The turns that the money was spent on are gone.
  const columns = restored
    .prepare("SELECT name FROM pragma_table_info('spend') WHERE name NOT IN ('id', 'turn')")
    .all()
    .map(({ name }) => String(name));
  const lastSpentMs = Number(restored.prepare('SELECT MAX(at) AS at FROM spend').get()?.at);
  const schedules = restored.prepare(`${LIVE_SCHEDULES} AND due_at IS NOT NULL`).all();
  let spent: Row[];
  let withdrawn: Row[];
  try {
    using replaced = openUntouched(from);
    spent = replaced.prepare(`SELECT ${columns.join()} FROM spend WHERE at > ? ORDER BY id`).all(lastSpentMs);
    const live = replaced.prepare(LIVE_SCHEDULES).all();
    // A hub that was first started after the backup, as on a new machine, never had these schedules.
    const knewThem = replaced.prepare(GOES_BACK_TO).get({ at: backupMs }) !== undefined;
    withdrawn = knewThem ? schedules.filter(({ hash }) => !live.some((row) => row.hash === hash)) : [];
  } catch {
    // It is missing or damaged, which is what backups are for.
    return undefined;
  }

  const insert = restored.prepare(
    `INSERT INTO spend (${columns.join()}) VALUES (${columns.map((name) => `:${name}`).join()})`,
  );
  const pause = restored.prepare(
    "UPDATE schedules SET due_at = NULL, body = json_set(body, '$.paused', json('true')) WHERE rowid = ?",
  );
  restored.exec('BEGIN');
  for (const row of spent) insert.run(row);
  for (const { rowid } of withdrawn) pause.run(Number(rowid));
  restored.exec('COMMIT');
  return {
    usd: spent.reduce((sum, { usd }) => sum + Number(usd), 0),
    paused: withdrawn.map(({ name }) => String(name)),
  };
}
