/** Laying out and painting for every delta would keep the page busy. */
const DRAW_EVERY_MS = 80;
/** Whoever types is not reading along, and a slow device has no time for a draw after every key. */
const DRAW_EVERY_MS_WHILE_TYPING = 250;
/** After this long without a key, the owner has stopped typing. */
const TYPING_PAUSE_MS = 300;

const { classList } = document.documentElement;
let stopsTyping: ReturnType<typeof setTimeout> | undefined;

/** Styles pause their animations under this class, since each frame of one competes with the keys. */
function markTyping(): void {
  classList.toggle('typing', true);
  clearTimeout(stopsTyping);
  stopsTyping = setTimeout(() => classList.remove('typing'), TYPING_PAUSE_MS);
}
addEventListener('keydown', markTyping, { capture: true });

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Resolves once a key has been painted, which is when the next is furthest away, or when no key comes. */
function afterNextKey(): Promise<void> {
  return new Promise((resolve) => {
    const onKey = (): void => {
      clearTimeout(noKey);
      // A timer that is set in a frame's callback runs as soon as that frame is done.
      requestAnimationFrame(() => setTimeout(resolve));
    };
    const noKey = setTimeout(() => {
      removeEventListener('keydown', onKey);
      resolve();
    }, TYPING_PAUSE_MS);
    addEventListener('keydown', onKey, { once: true });
  });
}

async function timeToDraw(): Promise<void> {
  await sleep(DRAW_EVERY_MS);
  if (classList.contains('typing')) await sleep(DRAW_EVERY_MS_WHILE_TYPING - DRAW_EVERY_MS);
  if (classList.contains('typing')) await afterNextKey();
}

/** Calls `draw` soon, at a moment when it holds up no key. Returns a function that calls it off. */
export function drawBetweenKeys(draw: () => void): () => void {
  let isWanted = true;
  void timeToDraw().then(() => {
    if (isWanted) draw();
  });
  return () => (isWanted = false);
}
