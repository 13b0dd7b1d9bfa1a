import type { Sql, SqlValue } from '../../ports.ts';

/** The row of a statement that always gives one: an aggregate, a `RETURNING`, or a look-up by a stored key. */
// oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- only the caller knows a statement's row type
export function oneRow<Row>(sql: Sql, statement: string, ...values: SqlValue[]): Row {
  const [row] = sql.exec<Row>(statement, ...values);
  if (row === undefined) throw new Error(`The database lacks a row that must exist: ${statement}`);
  return row;
}

/** As `oneRow`, for a statement with one column. */
// oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- as above
export function oneValue<Value>(sql: Sql, statement: string, ...values: SqlValue[]): Value {
  return Object.values(oneRow<object>(sql, statement, ...values))[0] as Value;
}

/** The values of a statement with one column. */
export function column<Value>(sql: Sql, statement: string, ...values: SqlValue[]): Value[] {
  return sql.exec<object>(statement, ...values).map((row) => Object.values(row)[0] as Value);
}

/** A row by column. Undefined is stored as NULL, and a boolean as 0 or 1. */
type Columns = Record<string, SqlValue | boolean | undefined>;

function valuesOf(row: Columns): SqlValue[] {
  return Object.values(row).map((value) => (typeof value === 'boolean' ? Number(value) : (value ?? null)));
}

/** An INSERT and its values, to be spread into a call. `suffix` is for RETURNING and ON CONFLICT. */
export function insertInto(table: string, row: Columns, suffix = ''): [string, ...SqlValue[]] {
  const names = Object.keys(row);
  const marks = names.map(() => '?');
  return [`INSERT INTO ${table} (${names.join()}) VALUES (${marks.join()}) ${suffix}`, ...valuesOf(row)];
}

export function updateRow(sql: Sql, table: string, key: Columns, change: Columns): void {
  const equals = (row: Columns): string[] => Object.keys(row).map((name) => `${name} = ?`);
  const statement = `UPDATE ${table} SET ${equals(change).join()} WHERE ${equals(key).join(' AND ')}`;
  sql.exec(statement, ...valuesOf(change), ...valuesOf(key));
}
