import { DatabaseSync } from 'node:sqlite';
import type { Folders } from '../../folders.ts';
import { DATABASE, pathOf } from '../contents.ts';
import { databaseFormat, readRows, type Row } from '../database.ts';
import { isPresent } from '../swap.ts';

const FIRST_FORMAT_WITH_ALLOWANCES = 11;
const LIVE_SCHEDULES = `SELECT rowid, due_at, body ->> '$.hash' AS hash, body ->> '$.definition.name' AS name
  FROM schedules WHERE NOT body ->> '$.paused'`;
const PAUSE = `UPDATE schedules SET due_at = NULL, body = json_set(body, '$.paused', json('true')) WHERE rowid = ?`;

/** Leaves in the staged database only the approvals that the present one has too. One that cannot be read has none. */
export function narrowApprovals(
  present: Folders,
  staging: Folders,
): { paused: string[]; permissions: string[] } {
  using restored = new DatabaseSync(pathOf(staging, DATABASE));
  const paused: string[] = [];
  const permissions: string[] = [];
  const change = (statement: string, ...values: (Row[string] | undefined)[]): unknown =>
    restored.prepare(statement).run(...values.map((value) => value ?? null));

  /** Each row of the backup, with the present row that has the same `keys`. */
  function pairs(query: string, ...keys: string[]): [old: Row, now: Row | undefined][] {
    const rows = readRows(pathOf(present, DATABASE), query) ?? [];
    return restored
      .prepare(query)
      .all()
      .map((old) => [old, rows.find((row) => keys.every((key) => row[key] === old[key]))]);
  }

  restored.exec('BEGIN');
  for (const [old, now] of pairs(LIVE_SCHEDULES, 'hash')) {
    if (now || old.due_at === null) continue;
    change(PAUSE, old.rowid);
    paused.push(String(old.name));
  }

  const lowered = 'SELECT rowid, * FROM mcp_tiers WHERE fingerprint IS NOT NULL';
  for (const [old, now] of pairs(lowered, 'server', 'tool', 'fingerprint')) {
    if (now && Number(now.tier) <= Number(old.tier)) continue;
    if (now) change('UPDATE mcp_tiers SET tier = ? WHERE rowid = ?', now.tier, old.rowid);
    else change('DELETE FROM mcp_tiers WHERE rowid = ?', old.rowid);
    permissions.push(`tier ${String(old.tier)} for ${String(old.tool)} of ${String(old.server)}`);
  }

  if (databaseFormat(restored) >= FIRST_FORMAT_WITH_ALLOWANCES) {
    for (const [old, now] of pairs('SELECT * FROM allowances', 'kind', 'name', 'session', 'fingerprint')) {
      if (now) continue;
      change('DELETE FROM allowances WHERE id = ?', old.id);
      permissions.push(`${String(old.name)} without asking${old.session ? ' in one chat' : ''}`);
    }
  }

  for (const [old, now] of pairs('SELECT * FROM written_tools', 'name', 'hash')) {
    const name = String(old.name);
    // Deleting its file withdraws a tool too.
    if (now && isPresent(present, `home/tools/${name}.js`)) continue;
    change('DELETE FROM written_tools WHERE name = ?', name);
    permissions.push(`the written tool ${name}`);
  }

  for (const [old, now] of pairs('SELECT * FROM push_subscriptions', 'device', 'endpoint')) {
    if (now && (now.show_text || !old.show_text)) continue;
    if (now) change('UPDATE push_subscriptions SET show_text = 0 WHERE device = ?', old.device);
    else change('DELETE FROM push_subscriptions WHERE device = ?', old.device);
    permissions.push(
      `${now ? 'text in notifications' : 'notifications'} to the device ${String(old.device)}`,
    );
  }
  restored.exec('COMMIT');
  return { paused, permissions };
}
