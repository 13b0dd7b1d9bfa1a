import { expect, test } from '../fixtures.ts';
import { approve, PHONE, SCREENSHOTS, walker } from '../walk.ts';
import { signInHeading } from './host-owner.ts';

/** The hub's walk has the pages that both backends share. */
const PAGES = [
  'network',
  'network/log',
  'network/visitors',
  'settings/general',
  'settings/web-search',
  'settings/voice',
  'settings/account',
];

test.use({ actionTimeout: 20_000, viewport: PHONE });

test("the host's own views pass axe and fit a phone", async ({ page, backend }) => {
  test.setTimeout(SCREENSHOTS ? 0 : 180_000);
  const { client, login } = backend;
  const walk = walker(page, 'host');
  async function speak(language) {
    expect((await client.PATCH('/api/account', { body: { language } })).error).toBeUndefined();
  }
  await walk.photographAll(PAGES, 'empty', speak);

  const other = await backend.onboard(`ada-${login}`);
  const request = { address: login, note: 'We met at the beekeepers’ fair.' };
  await approve(other.client, other.client.POST('/api/contacts', { body: request }));
  const sub = { name: 'bees', about: 'Knows bees', persona: 'You keep bees.', public: true, web: true };
  await approve(client, client.POST('/api/subs', { body: sub }));

  const views = [`network/contacts/${other.handle}`, ...PAGES];
  await walk.inspectAll(views);
  await walk.photographAll(views, 'full', speak);

  const toSettings = page.getByRole('main').getByRole('link', { name: 'Settings', exact: true });
  await walk.open(`network/contacts/${other.handle}`);
  await expect(toSettings).toBeHidden();
  await walk.open('network/visitors');
  await expect(toSettings).toBeVisible();
  const visitorPage = await page.getByRole('link', { name: '/bees' }).innerText();
  await walk.open('settings/account');
  await page.getByRole('button', { name: 'Sign out', exact: true }).click();
  await expect(signInHeading(page)).toBeVisible();
  await walk.inspect('sign-in');
  await walk.photograph('sign-in');
  await page.goto(visitorPage);
  await expect(page.getByLabel('Message', { exact: true })).toBeVisible();
  await walk.inspect("a visitor's page");
  await walk.photograph('visitor');
});
