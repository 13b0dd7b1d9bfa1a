import { PAGE_SERVER_CONFIG, startPageServer } from '../../hub/testing/page-server.ts';
import { test as base, expect, MODEL_KEY } from './fixtures.ts';
import {
  approvalCard,
  button,
  card,
  openSettings,
  railLink,
  replies,
  says,
  saysAroundHold,
  send,
  step,
} from './owner.ts';
import { PHONE, walker } from './walk.ts';

/** Longer than one read returns, so that a briefing's cap meets its worst case. */
const ARTICLE =
  '<p>Green tea is steamed or fired soon after it is picked, which keeps its colour.</p>'.repeat(400);

const test = base.extend({
  /** Every search finds these eight pages. */
  async web({ model }, use, { project }) {
    const server = await startPageServer();
    const origin = server.originOn(project.name);
    const urls = Array.from({ length: 8 }, (_, n) => `${origin}/${n}`);
    model.web.pages = urls.map((url, n) => ({ title: `Tea ${n}`, url }));
    for (const n of urls.keys())
      server.pages[`/${n}`] = `<title>Tea ${n}</title><article>${ARTICLE}</article>`;
    await use({ urls, host: new URL(origin).host, requests: server.requests });
    server.close();
  },
});
test.use({ ownProcess: true, state: { setUp: true, key: MODEL_KEY, config: PAGE_SERVER_CONFIG } });

const searches = (...queries) => ({
  steps: queries.map((query) => ({ tool: 'web_search', input: { query } })),
});
const reads = (urls) => ({ steps: urls.map((url) => ({ tool: 'fetch_url', input: { url } })) });
const sources = (scope) => scope.getByRole('group', { name: 'Sources' });
const titles = (...numbers) => numbers.map((n) => new RegExp(`^Tea ${n}`));

test('a question answered from a search and five pages takes no approval, and shows its sources', async ({
  page,
  model,
  backend,
  web: { urls, host, requests },
}) => {
  const walk = walker(page, 'sources');
  const origins = new Set();
  page.on('request', (request) => origins.add(new URL(request.url()).origin));
  model.script(
    searches('green tea'),
    reads(urls.slice(0, 5)),
    saysAroundHold(`It is [steamed](${urls[3]}). `, `Not [this](${urls[3]}?made=up).`),
  );
  await send(page, 'How is green tea made?');
  const citation = page.getByRole('link', { name: `steamed ${host}` });
  await expect(citation).toHaveAttribute('href', urls[3]);
  await expect(button(sources(page), 'Show all 8')).toBeVisible();
  model.release('middle');
  await expect(button(page, 'Stop')).toBeHidden();
  await expect(sources(page).getByRole('link')).toHaveText(titles(3, 0, 1, 2, 4));

  await page.setViewportSize(PHONE);
  await walk.reload();
  await expect(step(page, 'Searched the web, read 5 pages')).toBeVisible();
  await expect(citation).toBeVisible();
  await expect(replies(page).getByRole('link', { name: 'this', exact: true })).toBeVisible();
  await button(sources(page), 'Show all 8').press('Enter');
  await expect(sources(page).getByRole('link')).toHaveText(titles(3, 0, 1, 2, 4, 5, 6, 7));
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: `Tea 3 ${host}` })).toBeFocused();
  await walk.inspect('sources');
  expect(requests.toSorted()).toEqual(urls.slice(0, 5));
  expect([...origins]).toEqual([backend.url]);
});

test('the Researcher and the Morning briefing work as they come @one-backend', async ({
  page,
  model,
  web: { urls, host },
}) => {
  async function saveTemplate(list, name) {
    await openSettings(page, list);
    await page.getByRole('link', { name }).click();
    await button(page, 'Save').click();
    await button(approvalCard(page), 'Approve').click();
  }
  const costing = (input, reply) => ({ ...reply, usage: { input, output: 400 } });

  await saveTemplate('Tasks', /^Morning briefing/);
  const opening = searches('world news', 'tea news');
  opening.steps.push({ tool: 'list_schedules', input: {} });
  model.script(
    costing(2000, opening),
    costing(6000, reads(urls.slice(0, 3))),
    costing(30_000, says(`Tea is [in season](${urls[2]}).`)),
  );
  await button(page, 'Run now').click();
  await railLink(page, 'Inbox').click();
  const result = card(page, 'Morning briefing');
  await expect(result.getByRole('link', { name: `in season ${host}` })).toBeVisible();
  await expect(sources(result).getByRole('link')).toHaveText(titles(2, 0, 1));

  await saveTemplate('Sub-taus', /^Researcher/);
  await expect(card(page, 'researcher')).toBeVisible();
  await railLink(page, 'New chat').click();
  model.script(
    { steps: [{ tool: 'ask_sub', input: { name: 'researcher', question: 'How is green tea made?' } }] },
    searches('green tea'),
    reads(urls.slice(0, 2)),
    says('By steaming.'),
    says('It is steamed.'),
  );
  await send(page, 'Have the researcher look into green tea');
  await expect(sources(page).getByRole('link')).toHaveText(titles(0, 1));
});
