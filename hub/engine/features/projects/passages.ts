import { startOf } from '../../core/util/text.ts';
import { type FileText, type Passage, placeIn, type Span, toLineEnd } from '../attachments/index.ts';

/** A few paragraphs: enough to answer from, and small enough that several fit in a result. */
const STEP_LENGTH = 1200;
/** A passage runs on into the next, so that a sentence at the seam is whole in one of them. */
const OVERLAP = 300;

/** The start of a text, to the end of a line or else of a word. */
function upTo(text: string, length: number): string {
  if (text.length <= length) return text;
  const piece = toLineEnd(startOf(text, length));
  const wordEnd = piece.lastIndexOf(' ') + 1;
  return piece.endsWith('\n') || wordEnd < length / 2 ? piece : piece.slice(0, wordEnd);
}

function passageIn(span: Span, at: number): Passage {
  const text = upTo(span.text.slice(at), STEP_LENGTH + OVERLAP);
  return { start: span.start + at, place: placeIn(span, at), head: span.head, text };
}

/** What the index finds. None crosses a page, a slide or a section. */
export function* passagesOf(file: FileText): Generator<Passage> {
  for (const span of file.spansFrom(0)) {
    for (let at = 0; ; at += upTo(span.text.slice(at), STEP_LENGTH).length) {
      const passage = passageIn(span, at);
      if (passage.text.trim() !== '') yield passage;
      if (at + passage.text.length >= span.text.length) break;
    }
  }
}

/** The passage that `passagesOf` gave with this `start`. */
export function passageAt(file: FileText | undefined, start: number): Passage {
  const [span] = file?.spansFrom(start) ?? [];
  return span ? passageIn(span, start - span.start) : { start, place: '', text: '' };
}

/** A question often names the document or the section, which the passage itself does not. */
export function searchedText(fileName: string, { place, text }: Passage): string {
  return `${fileName}\n${place}\n${text}`;
}
