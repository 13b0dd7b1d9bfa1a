interface Notifier {
  ariaNotify?: (text: string) => void;
}

/** By then a screen reader has taken the words. Left on the page, they would be met a second time. */
const COPY_KEPT_MS = 3000;

let liveRegion: HTMLElement | undefined;

/** A live region speaks only if it was on the page before its words were. */
export function attachLiveRegion(element: HTMLElement): void {
  liveRegion = element;
}

/** Hands a finished reply to the screen reader, as it is shown and without its cards. */
export function readAloud(reply: HTMLElement & Notifier): void {
  const passages = [...reply.querySelectorAll<HTMLElement>(':scope > .markdown')];
  if (passages.length === 0) return;
  const text = passages.map(({ innerText }) => innerText).join('\n');
  if (reply.ariaNotify) {
    reply.ariaNotify(text);
    return;
  }
  const copy = Object.assign(document.createElement('p'), { textContent: text });
  liveRegion?.append(copy);
  setTimeout(() => copy.remove(), COPY_KEPT_MS);
}
