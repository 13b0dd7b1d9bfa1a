// Runs in the page before the app does, so that no figure includes the trip to the browser and back.

/**
 * A task that is posted from a frame's callback runs once that frame has been laid out and painted. Its priority
 * puts it ahead of what the app has put off until after the paint.
 * @returns {Promise<number>}
 */
function nextPaint() {
  return new Promise((resolve) => {
    requestAnimationFrame(() => {
      void scheduler.postTask(() => resolve(performance.now()), { priority: 'user-blocking' });
    });
  });
}

/**
 * @param {() => unknown} holds
 * @returns {Promise<number>}
 */
function until(holds) {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!holds()) return;
      observer.disconnect();
      resolve(performance.now());
    });
    observer.observe(document, { childList: true, subtree: true });
  });
}

const composerShown = until(() => document.querySelector('textarea'));
/** @type {Promise<number>[]} */
const keys = [];
window.addEventListener(
  'keydown',
  // The stamp is the browser's, so the time that a key waits for a busy page counts.
  ({ timeStamp }) => keys.push(nextPaint().then((paintedAt) => paintedAt - timeStamp)),
  { capture: true },
);

const probes = {
  async firstLoad() {
    const shownAt = await composerShown;
    return performance
      .getEntriesByType('resource')
      .filter(({ name, startTime, duration }) => startTime + duration <= shownAt && /\.(js|css)$/.test(name))
      .map(({ name }) => name);
  },

  /**
   * @param {string} hash
   * @param {string} lastWords
   */
  async openMs(hash, lastWords) {
    const startedAt = performance.now();
    location.hash = hash;
    await until(() => document.querySelector('[role=log]')?.textContent.includes(lastWords));
    return (await nextPaint()) - startedAt;
  },

  /**
   * Returns how many turns are loaded. They are counted by their words, since those far off have no elements.
   * @param {string} label
   * @param {string} wordsOfEachTurn
   */
  async showAll(label, wordsOfEachTurn) {
    const log = document.querySelector('[role=log]');
    if (!log) throw new Error('No chat is open.');
    const shown = () => log.textContent.split(wordsOfEachTurn).length - 1;
    const older = () =>
      [...log.children].find(
        (child) => child instanceof HTMLButtonElement && child.textContent.includes(label),
      );
    for (let button = older(); button instanceof HTMLButtonElement; button = older()) {
      const count = shown();
      button.click();
      await until(() => shown() !== count);
    }
    return shown();
  },

  takeKeysMs: () => Promise.all(keys.splice(0)),
};
Object.assign(window, { probes });
