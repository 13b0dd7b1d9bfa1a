import { insertInto } from '../../core/db/rows.ts';
import { letOthersRun } from '../../core/util/waiting.ts';
import type { Sql } from '../../ports.ts';
import type { Overview, Span } from './spans.ts';

// The table `file_texts` keeps what was read from a file. Its rows go with the file's own row, whoever owns that.

/** The row of the overview, which is written last. Any other holds the spans from its `start` on. */
const OVERVIEW = -1;
/** A row of a Durable Object holds 2 MB, a character takes up to three bytes, and each row written is billed. */
const MAX_ROW_LENGTH = 500_000;

export function findOverview(sql: Sql, file: string): Overview | undefined {
  const query = 'SELECT body FROM file_texts WHERE file = ? AND start = ?';
  const [row] = sql.exec<{ body: string }>(query, file, OVERVIEW);
  return row && (JSON.parse(row.body) as Overview);
}

export async function storeText(sql: Sql, file: string, overview: Overview, spans: Span[]): Promise<void> {
  const insert = (start: number, body: string): unknown =>
    sql.exec(...insertInto('file_texts', { file, start, body }));
  // A crash may have left some.
  sql.exec('DELETE FROM file_texts WHERE file = ?', file);
  let row: string[] = [];
  let [rowStart, rowLength] = [0, 0];
  for (const span of spans) {
    const json = JSON.stringify(span);
    if (rowLength + json.length > MAX_ROW_LENGTH) {
      insert(rowStart, `[${row.join()}]`);
      [row, rowStart, rowLength] = [[], span.start, 0];
      await letOthersRun();
    }
    row.push(json);
    rowLength += json.length + 1;
  }
  insert(rowStart, `[${row.join()}]`);
  insert(OVERVIEW, JSON.stringify(overview));
}

/** The spans that hold the text from `from` on. One row is in memory at a time. */
export function* spansFrom(sql: Sql, file: string, from: number): Generator<Span> {
  const query =
    'SELECT body FROM file_texts WHERE file = ? AND start <= ? AND start >= 0 ORDER BY start DESC LIMIT 1';
  for (let at = from; ;) {
    const [row] = sql.exec<{ body: string }>(query, file, at);
    const spans = (JSON.parse(row?.body ?? '[]') as Span[]).filter(
      ({ start, text }) => start + text.length > at,
    );
    const last = spans.at(-1);
    if (!last) return;
    yield* spans;
    at = last.start + last.text.length;
  }
}
