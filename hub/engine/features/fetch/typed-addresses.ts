import { sentPartOf } from './urls.ts';

/** More than anyone types. It bounds the rows that a pasted text writes. */
const MAX_PER_TEXT = 200;
const MAX_LENGTH = 4000;
const MAX_CLOSING_MARKS = 6;

const WORD = String.raw`[\p{L}\p{M}\p{N}]`;
const LABEL = `${WORD}+(?:[-_]{1,3}${WORD}+)*`;
const WITH_SCHEME = String.raw`(?<scheme>https?://)(?:${LABEL}(?:\.${LABEL})*|\[[\da-f:.]+\])`;
/** Not the middle of a word, a path or a mail address. */
const BARE_START = String.raw`(?<!${WORD}(?:[-_]{0,3}|\.)|[@/\\])`;
const BARE_HOST = String.raw`(?:${LABEL}\.)+(?:xn--${LABEL}|\p{L}{2,})|\d{1,3}(?:\.\d{1,3}){3}|localhost(?=:\d)`;
const HOST_END = String.raw`(?!\.?${WORD}|@)(?::\d{1,5})?`;
const PUNCTUATION = '“”«»，。、；！？（）「」';
const PATH = String.raw`(?:[/?#][^\s<>"\x60${PUNCTUATION}]*)?`;
/** Where one address ends and the next may begin with no space: in a Markdown link, and in a list. */
const JOINTS = /\]\(|[,;|](?=https?:\/\/)/gi;
/** A mark that may close the sentence, a bracket or emphasis, or a suffix as Turkish adds to a name. */
const CLOSING = /(?:[.,;:!?…)\]}*_~|'’]|['’]\p{L}{1,12})$/u;

/** Made at its first use, because building its classes of letters is slow. */
let pattern: RegExp | undefined;

/**
 * The addresses in a text, as people type them. Each comes in every way that it can be meant: with and without the
 * marks at its end, and with either scheme if it has none. The plainest is last.
 */
export function addressesIn(text: string): string[][] {
  pattern ??= new RegExp(`(?:${WITH_SCHEME}|${BARE_START}(?:${BARE_HOST}))${HOST_END}${PATH}`, 'giu');
  const found = new Map<string, string[]>();
  for (const { 0: typed, groups } of text.replaceAll(JOINTS, ' ').matchAll(pattern)) {
    if (found.size === MAX_PER_TEXT) break;
    if (typed.length > MAX_LENGTH) continue;
    const schemes = groups?.scheme ? [''] : ['http://', 'https://'];
    const urls = endingsOf(typed).flatMap((each) =>
      schemes.flatMap((scheme) => URL.parse(scheme + each) ?? []),
    );
    if (urls.length > 0) found.set(typed, [...new Set(urls.map(sentPartOf))]);
  }
  return [...found.values()];
}

function endingsOf(typed: string, marks = MAX_CLOSING_MARKS): string[] {
  const shorter = typed.replace(CLOSING, '');
  return shorter === typed || marks === 0 ? [typed] : [typed, ...endingsOf(shorter, marks - 1)];
}
