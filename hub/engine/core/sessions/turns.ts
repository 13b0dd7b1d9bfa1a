import type { Role, StopReason } from '../../../../generated/types.ts';
import type { Ports, Sql } from '../../ports.ts';
import { column, insertInto, oneRow, oneValue, updateRow } from '../db/rows.ts';
import type { RunningTurn, Turn, TurnState } from './turn-state.ts';

export interface TurnRow extends Turn {
  parent: number | null;
  message: number | null;
  /** The role that the owner picked for this turn. */
  role: Role | null;
  started_at: number;
  head: number | null;
  stop_reason: StopReason | null;
}

const COLUMNS = 'key, id, session, parent, message, role, started_at, head, stop_reason';

const NOT_DELETED = '(SELECT erase_at FROM sessions WHERE sessions.id = session) IS NULL';

export function findTurn(sql: Sql, id: string): TurnRow | undefined {
  return sql.exec<TurnRow>(`SELECT ${COLUMNS} FROM turns WHERE id = ? AND ${NOT_DELETED}`, id)[0];
}

export function findTurnByIdempotencyKey(sql: Sql, key: string): TurnRow | undefined {
  return sql.exec<TurnRow>(`SELECT ${COLUMNS} FROM turns WHERE idempotency_key = ?`, key)[0];
}

export function readTurn(sql: Sql, key: number): TurnRow {
  return oneRow(sql, `SELECT ${COLUMNS} FROM turns WHERE key = ?`, key);
}

/** No message that the turn added has a lower id. A retry has none of the owner's, and begins where its parent ended. */
export function firstMessageOf(sql: Sql, { message, parent }: TurnRow): number {
  return message ?? (parent === null ? 0 : (readTurn(sql, parent).head ?? 0) + 1);
}

export function runningTurnKeys(sql: Sql): number[] {
  return column(sql, 'SELECT key FROM turns INDEXED BY turns_running WHERE state IS NOT NULL');
}

/** Undefined once the turn has ended. */
export function loadRunningTurn(sql: Sql, key: number): RunningTurn | undefined {
  const [row] = sql.exec<Omit<RunningTurn, 'state'> & { state: string }>(
    'SELECT key, id, session, state, stopping FROM turns WHERE key = ? AND state IS NOT NULL',
    key,
  );
  return row && { ...row, state: JSON.parse(row.state) as TurnState };
}

export function runningTurns(sql: Sql): RunningTurn[] {
  return runningTurnKeys(sql).flatMap((key) => loadRunningTurn(sql, key) ?? []);
}

export function insertTurn(
  sql: Sql,
  turn: Omit<RunningTurn, 'key' | 'stopping'> &
    Pick<TurnRow, 'parent' | 'message' | 'role'> & { idempotencyKey?: string; elsewhere: string[] },
): number {
  const { id, session, parent, message, role, idempotencyKey: idempotency_key } = turn;
  const [state, elsewhere] = [turn.state, turn.elsewhere].map((value) => JSON.stringify(value));
  const started_at = turn.state.savedAtMs;
  const row = { id, session, parent, message, role, idempotency_key, started_at, state, elsewhere };
  return oneValue(sql, ...insertInto('turns', row, 'RETURNING key'));
}

/** For an import. */
export function insertEndedTurn(sql: Sql, turn: Omit<TurnRow, 'key'>): TurnRow {
  return oneRow(sql, ...insertInto('turns', turn, `RETURNING ${COLUMNS}`));
}

export function deleteTurns(sql: Sql, session: string): void {
  sql.exec('DELETE FROM turns WHERE session = ?', session);
}

export function saveState({ sql, clock }: Ports, { key, state }: RunningTurn): void {
  state.savedAtMs = clock.now();
  sql.exec('UPDATE turns SET state = ? WHERE key = ?', JSON.stringify(state), key);
}

export function markStopping(sql: Sql, key: number): void {
  sql.exec('UPDATE turns SET stopping = 1 WHERE key = ? AND state IS NOT NULL', key);
}

/** Whether the owner has pressed Stop, also since the turn was loaded. */
export function wasStopped(sql: Sql, key: number): boolean {
  return sql.exec('SELECT 1 FROM turns WHERE key = ? AND stopping', key).length > 0;
}

export function markEnded(sql: Sql, { key, state }: RunningTurn, stopReason: StopReason): void {
  updateRow(sql, 'turns', { key }, { state: null, head: state.frames[0].head, stop_reason: stopReason });
}
