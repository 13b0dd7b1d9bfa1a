import { test as base, expect } from '@playwright/test';
import { startModelServer } from '../../conformance/model/server.ts';
import { launchOptions } from './browser.ts';
import { warmContext } from './warm-context.ts';

export { expect };

/** The only key that the scripted model accepts. */
export const MODEL_KEY = 'sk-right-0123456789';

const TROUBLE = 'The app went wrong:';

/** Loaded on demand, since Wrangler is slow to import. */
const LAUNCHERS = {
  hub: async () => (await import('./backends/hub.ts')).startHubLauncher(),
  host: async () => (await import('./backends/host.ts')).startHostLauncher(),
};

/** Gathers the app's own errors and CSP violations. What a widget does in its frame is not the app's. */
async function watchForTrouble(context, troubles) {
  context.on('console', (message) => message.text().startsWith(TROUBLE) && troubles.push(message.text()));
  return context.addInitScript((prefix) => {
    if (window !== top) return;
    const report = (what) => console.error(`${prefix} ${what}`);
    addEventListener('error', (event) => report(event.error?.stack ?? event.message));
    addEventListener('unhandledrejection', (event) => report(event.reason?.stack ?? event.reason));
    addEventListener('securitypolicyviolation', (event) =>
      report(`${event.violatedDirective} ${event.blockedURI}`),
    );
  }, TROUBLE);
}

/** Playwright's own switch throws inside a sandboxed frame. */
const removeServiceWorkers = () => window === top && delete Navigator.prototype.serviceWorker;

export const test = base.extend({
  /** All that is particular to a backend is in `backends/`: starting it, signing in, and killing it. */
  launcher: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use, { project }) => {
      const launcher = await LAUNCHERS[project.name]();
      await use(launcher);
      await launcher.stop();
    },
    { scope: 'worker' },
  ],

  /**
   * Without `setUp`, the backend is as on its first run. `key` is the model key that it already holds.
   * A hub also takes `lamps`, more `config`, and `env`.
   */
  state: [{ setUp: true, key: MODEL_KEY }, { option: true }],
  /**
   * Without it or an `env`, a hub runs in the test's process, which saves a launch. It is for a test that kills
   * the hub, reads what it prints, or has it start programs or threads.
   */
  ownProcess: [false, { option: true }],
  /** Without it, `page` is blank and its browser is a stranger. */
  signedIn: [true, { option: true }],
  /** Without it, `page` has no service worker, whose start would slow every test. */
  withServiceWorker: [false, { option: true }],

  // eslint-disable-next-line no-empty-pattern -- as above
  async model({}, use) {
    const model = await startModelServer({ key: MODEL_KEY });
    await use(model);
    await model.close();
    expect(model.violations).toEqual([]);
  },

  /** On both backends: `url` (the origin), `appUrl`, `client`, `signIn`, and with `ownProcess`, `kill9` and `restart`. */
  async backend({ launcher, model, state, ownProcess }, use) {
    const backend = await launcher.open(model, state, { ownProcess });
    await use(backend);
    await backend.close();
  },

  // eslint-disable-next-line no-empty-pattern -- as above
  async troubles({}, use) {
    const troubles = [];
    await use(troubles);
    expect(troubles).toEqual([]);
  },

  lendContext: [({ browser }, use) => use(warmContext(browser)), { scope: 'worker' }],
  /** Whether the test needs a context of its own. Name here each context option that a spec sets. */
  async ownContext({ viewport, locale, hasTouch, timezoneId, withServiceWorker }, use, { project }) {
    const isPlain =
      viewport.width === project.use.viewport.width &&
      locale === project.use.locale &&
      !hasTouch &&
      !timezoneId;
    await use(!isPlain || withServiceWorker);
  },

  async context({ browser, lendContext, ownContext }, use) {
    if (!ownContext) return lendContext(use);
    await using context = await browser.newContext();
    await use(context);
  },

  async page({ backend, page, ownContext, signedIn, troubles, withServiceWorker }, use) {
    const scripts = [await watchForTrouble(page.context(), troubles)];
    if (!withServiceWorker) scripts.push(await page.context().addInitScript(removeServiceWorkers));
    if (signedIn) {
      await backend.signIn(page);
      await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    }
    await use(page);
    if (!ownContext) await Promise.all(scripts.map((script) => script.dispose()));
  },

  /** Opens the app, signed in, in another browser of the same owner. Takes a `link` to come by, and the browser's options. */
  async openDevice({ backend, browser, troubles }, use) {
    const contexts = [];
    await use(async ({ link, ...options } = {}) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      await context.addInitScript(removeServiceWorkers);
      await watchForTrouble(context, troubles);
      const page = await context.newPage();
      await (link ? page.goto(link) : backend.signIn(page));
      await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

/** For what the headless shell lacks. Specs that share this also share a running browser. */
export const testInWholeBrowser = test.extend({
  launchOptions: [launchOptions, { scope: 'worker' }],
  ownContext: true,
});
