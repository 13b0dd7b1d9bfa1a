import type { FileRef } from '../../../generated/types.ts';
import { newId } from '../ids.ts';
import type { Ports, Sql } from '../ports.ts';

type Storage = Pick<Ports, 'sql' | 'blobs'>;

/** The row comes first, so that bytes which a crash leaves behind still go with their session. */
export async function storeFile(
  { sql, blobs }: Storage,
  session: string,
  facts: Omit<FileRef, 'id' | 'bytes'>,
  content: Uint8Array,
  expiresAtMs: number | null = null,
): Promise<FileRef> {
  const file: FileRef = { id: newId('f'), ...facts, bytes: content.length };
  sql.exec(
    'INSERT INTO files (id, session, body, expires_at) VALUES (?, ?, ?, ?)',
    file.id,
    session,
    JSON.stringify(file),
    expiresAtMs,
  );
  await blobs.write(file.id, content);
  return file;
}

export function findFile(sql: Sql, id: string): FileRef | undefined {
  const [row] = sql.exec<{ body: string }>('SELECT body FROM files WHERE id = ?', id);
  return row && (JSON.parse(row.body) as FileRef);
}

/** True while the file's session is deleted, and can still be restored. */
export function isOfDeletedSession(sql: Sql, id: string): boolean {
  const query =
    'SELECT 1 FROM files JOIN sessions ON sessions.id = session WHERE files.id = ? AND erase_at IS NOT NULL';
  return sql.exec(query, id).length > 0;
}

/** The content of each file by its id, but for those whose bytes are gone. */
export async function readFiles({ blobs }: Storage, files: FileRef[]): Promise<Map<string, Uint8Array>> {
  const contents = new Map<string, Uint8Array>();
  for (const { id } of files) {
    const content = await blobs.read(id);
    if (content) contents.set(id, content);
  }
  return contents;
}

/** A provider would not take these. Sent again, they would fail every later turn of the session. */
export function markRefused(sql: Sql, files: FileRef[], modelId: string): void {
  for (const { id } of files) sql.exec('UPDATE files SET refused_by = ? WHERE id = ?', modelId, id);
}

export function refusedFiles(sql: Sql, session: string, modelId: string): Set<string> {
  const rows = sql.exec<{ id: string }>(
    'SELECT id FROM files WHERE session = ? AND refused_by = ?',
    session,
    modelId,
  );
  return new Set(rows.map(({ id }) => id));
}
