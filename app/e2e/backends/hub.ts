import { browsersOf } from '../../../hub/testing/browsers.ts';
import { startHub } from '../../../hub/testing/hub-process.ts';
import { createScratch } from '../../../hub/testing/scratch.ts';

function hubSettings(model, { setUp, key, lamps = ['desk', 'hall'], config = '' }) {
  const addresses = `[models.base_urls]\nanthropic = "${model.url}"\n`;
  const brain = '[models.roles.brain]\nprovider = "anthropic"\nmodel_id = "claude-sonnet-5-5"\n';
  const sim = `[component.sim]\nenabled = true\nlamps = ${JSON.stringify(lamps)}\n`;
  const search = config.includes('web_search') ? '' : `[component.web_search]\nbrave_url = "${model.url}"\n`;
  return {
    config: setUp ? addresses + brain + sim + search + config : addresses,
    files: key ? { '.env': `ANTHROPIC_API_KEY=${key}\n` } : {},
  };
}

/** The last hub's port, at which the browser has the app cached. */
let lastPort = 0;

async function embedHub(options) {
  const [{ runHub }, scratch] = await Promise.all([
    import('../../../hub/server/run.ts'),
    createScratch(options),
  ]);
  const { home, dataDir, deadEndUrl, tau } = scratch;
  const runOn = (port) => runHub({ home, dataDir }, {}, { port, quiet: true });
  const { url, stop } = await runOn(lastPort).catch(() => runOn(0));
  lastPort = Number(new URL(url).port);
  return {
    url,
    home,
    dataDir,
    deadEndUrl,
    tau,
    ...browsersOf(url, dataDir),
    stop: () => stop().finally(() => scratch.remove()),
  };
}

/** A hub has one owner, so each test gets a new one. */
export function startHubLauncher() {
  return {
    async open(model, state, { ownProcess }) {
      const start = ownProcess || state.env ? startHub : embedHub;
      const hub = await start({ ...hubSettings(model, state), env: state.env });
      return {
        ...hub,
        appUrl: `${hub.url}/`,
        async signIn(page, origin = hub.url) {
          const link = await hub.pairLink(`browser ${crypto.randomUUID().slice(0, 8)}`);
          await page.goto(link.replace(hub.url, origin));
        },
        close: () => hub.stop(),
      };
    },
    stop: () => undefined,
  };
}
