import { expect, test } from 'vitest';
import { applyMigrations, ENGINE_LEDGER } from '../../engine/index.ts';
import { hubFeatures } from '../features.ts';
import { openDatabase } from '../storage/sqlite.ts';
import { dropTemporaryChats } from './temporary-chats.ts';

test('in every format that has temporary chats, they leave each table with a session column', () => {
  using database = openDatabase(':memory:');
  const tablesWith = (column) =>
    database
      .exec(
        `SELECT tables.name FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns
         WHERE tables.type = 'table' AND columns.name = ?`,
        column,
      )
      .map(({ name }) => name);
  for (let format = 1; format <= ENGINE_LEDGER.migrations.length; format++) {
    applyMigrations(database, { ...ENGINE_LEDGER, migrations: ENGINE_LEDGER.migrations.slice(0, format) });
    const cleared = [];
    const exec = (text, ...values) => {
      cleared.push(...(/^DELETE FROM (\w+) WHERE session/.exec(text)?.slice(1) ?? []));
      return database.exec(text, ...values);
    };
    dropTemporaryChats({ ...database, exec }, hubFeatures);
    const expected = tablesWith('temporary_until').length > 0 ? tablesWith('session') : [];
    expect(cleared.sort(), `format ${format}`).toEqual(expected.sort());
  }
});
