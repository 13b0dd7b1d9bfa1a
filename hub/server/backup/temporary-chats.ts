import { ENGINE_LEDGER, type Feature, formatOf, type Sql } from '../../engine/index.ts';

/** The database format that added them. */
const FIRST_FORMAT = 10;
const SESSIONS = 'SELECT id FROM sessions WHERE temporary_until IS NOT NULL';
const TURNS = `SELECT key FROM turns WHERE session IN (${SESSIONS})`;
const CORE_TABLES = ['actions', 'files', 'messages', 'turns'];

/**
 * Takes the temporary chats out of a backup's copy, which would outlast them. What they cost stays. The copy may be of
 * an older format, so no engine runs on it.
 */
export function dropTemporaryChats(sql: Sql, features: readonly Feature<never>[]): void {
  const format = formatOf(sql, ENGINE_LEDGER);
  if (format < FIRST_FORMAT) return;
  const tables = features
    .flatMap(({ sessionTables = {} }) => Object.entries(sessionTables))
    .flatMap(([table, addedIn]) => (addedIn <= format ? table : []));
  for (const table of ['events', 'approvals']) sql.exec(`DELETE FROM ${table} WHERE turn IN (${TURNS})`);
  for (const table of [...tables, ...CORE_TABLES])
    sql.exec(`DELETE FROM ${table} WHERE session IN (${SESSIONS})`);
  sql.exec(`DELETE FROM sessions WHERE id IN (${SESSIONS})`);
}
