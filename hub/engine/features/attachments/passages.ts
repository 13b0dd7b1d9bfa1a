import { byteLength, searchable } from '../../core/util/text.ts';
import { letOthersRun } from '../../core/util/waiting.ts';
import type { FileText } from './file-texts.ts';
import { placeIn, type Span, toLineEnd } from './spans.ts';

/** What is shown on each side of a match: in a table its row, and in prose its surroundings. */
const AROUND_IN_ROW = 1000;
const AROUND_IN_PROSE = 240;
/** A match may begin this far before the end of a span. */
const OVERLAP = 400;
const SEARCHED_BETWEEN_PAUSES = 1_000_000;
/** Stands for any accent that is a character of its own. */
const MARK = '\u0301';

export interface Passage {
  /** In the file's text. */
  start: number;
  /** Such as "Page 3". Empty if nothing names the place. */
  place: string;
  /** The first lines of its table. */
  head?: string;
  text: string;
}

/** The text from `wanted` on, in at most `bytes`. No character is split. */
export function passageAt(file: FileText, wanted: number, bytes: number): Passage {
  let start = wanted;
  let first: Span | undefined;
  let text = '';
  for (const span of file.spansFrom(wanted)) {
    if (!first && span.head !== undefined) {
      // The end of a row would pass for a whole one. A very long row is still read piece by piece.
      const rowStart = span.start + span.text.slice(0, wanted - span.start).lastIndexOf('\n') + 1;
      if (wanted - rowStart < bytes / 8) start = rowStart;
    }
    first ??= span;
    text += span.text.slice(Math.max(0, start - span.start));
    if (text.length > bytes) break;
  }
  if (!first) return { start, place: '', text };
  if (byteLength(text) > bytes)
    text = toLineEnd(text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(bytes)).read));
  return { start, place: placeIn(first, start - first.start), head: first.head, text };
}

export interface Matches {
  passages: Passage[];
  count: number;
  /** Where to search on for those that did not fit. */
  next?: number;
}

/** Finds a phrase from `start` on, whatever its case, accents and spacing. The passages take about `bytes`. */
export async function findPassages(
  file: FileText,
  phrase: string,
  { start, bytes, signal }: { start: number; bytes: number; signal: AbortSignal },
): Promise<Matches> {
  const fold = folder();
  const pattern = patternOf(fold(phrase.normalize()));
  const matches: Matches = { passages: [], count: 0 };
  let [left, shownTo, matchedTo, pausedAt] = [bytes, start, start, start];
  let before: Span | undefined;
  for (const span of file.spansFrom(start)) {
    const lead = before?.label === span.label ? before.text.slice(-OVERLAP) : '';
    const text = lead + span.text;
    const offset = span.start - lead.length;
    for (const { index, 0: found } of fold(text).matchAll(pattern)) {
      if (offset + index < matchedTo) continue;
      matchedTo = offset + index + found.length;
      matches.count++;
      if (matchedTo <= shownTo || matches.next !== undefined) continue;
      const [from, to] = surroundings(text, index, index + found.length, span.head !== undefined);
      const holder = index < lead.length && before ? before : span;
      const place = placeIn(holder, offset + index - holder.start);
      const passage = { start: offset + from, place, head: span.head, text: text.slice(from, to) };
      const isNewTable = span.head !== matches.passages.at(-1)?.head;
      left -= byteLength(JSON.stringify({ ...passage, head: isNewTable ? span.head : undefined }));
      if (left < 0 && matches.passages.length > 0) matches.next = offset + index;
      else matches.passages.push(passage);
      shownTo = offset + to;
    }
    before = span;
    if (span.start - pausedAt < SEARCHED_BETWEEN_PAUSES) continue;
    pausedAt = span.start;
    await letOthersRun();
    signal.throwIfAborted();
  }
  return matches;
}

/** Like `searchable`, but each character keeps its place. */
function folder(): (text: string) => string {
  const known = new Map<string, string>([
    ['ς', 'σ'],
    ['’', "'"],
  ]);
  const foldOne = (character: string): string => {
    if (!known.has(character)) {
      const plain = searchable(character) || MARK;
      known.set(character, plain.length === 1 ? plain : character);
    }
    return known.get(character) ?? character;
  };
  return (text) => text.replaceAll(/[\u0080-\uFFFF]/g, foldOne).toLowerCase();
}

function patternOf(folded: string): RegExp {
  const literal = (character: string): string => character.replace(/[\\^$.*+?()[\]{}|]/, '\\$&');
  const words = (folded.replaceAll(MARK, '').trim() || MARK).split(/\s+/);
  return new RegExp(
    words.map((word) => Array.from(word, literal).join(`${MARK}*`)).join(`${MARK}*\\s+`),
    'g',
  );
}

function surroundings(text: string, start: number, end: number, isRow: boolean): [from: number, to: number] {
  const around = isRow ? AROUND_IN_ROW : AROUND_IN_PROSE;
  const before = text.slice(Math.max(0, start - around), start);
  const after = text.slice(end, end + around);
  const lineStart = isRow ? before.lastIndexOf('\n') : start > around ? before.indexOf('\n') : -1;
  const lineEnd = isRow ? after.indexOf('\n') : after.length === around ? after.lastIndexOf('\n') : -1;
  return [start - before.length + lineStart + 1, end + (lineEnd < 0 ? after.length : lineEnd)];
}
