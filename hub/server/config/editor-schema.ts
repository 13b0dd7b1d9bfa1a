import { existsSync } from 'node:fs';
import { join } from 'node:path';
import configSchema from '../../../generated/schemas/Config.json' with { type: 'json' };
import { readText, writePrivate } from '../storage/files.ts';

export const SCHEMA_FILE = 'tau.schema.json';

/** A copy beside `tau.toml`, so that an editor needs no network, and no path into an installation that may move. */
export function writeEditorSchema(home: string): void {
  // An editor would take the relative `$id` for an address.
  const { $id, ...schema } = configSchema;
  const text = `${JSON.stringify(schema, null, 2)}\n`;
  const path = join(home, SCHEMA_FILE);
  if (readText(path) !== text) writePrivate(path, text);
}

/** After an upgrade, the old copy would mark new keys as mistakes. */
export function refreshEditorSchema(home: string, report: (error: unknown) => void): void {
  try {
    if (existsSync(join(home, SCHEMA_FILE))) writeEditorSchema(home);
  } catch (error) {
    report(error);
  }
}
