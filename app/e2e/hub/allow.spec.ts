import { expect, test } from '../fixtures.ts';
import { approvalCard, button, card, field, link, openSettings, says } from '../owner.ts';

test.use({ ownProcess: true });

test('a task waits for the owner, who allows its host and withdraws that in the toolbox', async ({
  page,
  model,
  backend,
}) => {
  await openSettings(page, 'Tasks');
  await link(page, 'New task').click();
  await field(page, 'Name').fill('Watch');
  await field(page, 'When').fill('every day at 7am');
  await field(page, 'Prompt').fill('Read the news.');
  await expect(field(page, 'create_sub')).toHaveCount(0);
  await field(page, 'Wait for my approval').check();
  await expect(field(page, 'create_sub')).toHaveCount(1);
  await field(page, 'fetch_url').check();
  await field(page, 'Sites that it may read unasked').fill('news.test, *.wiki.test');
  await button(page, 'Save').click();
  await expect(approvalCard(page)).toContainText(/news\.test.*\*\.wiki\.test.*waits up to 12 hours/s);
  await button(page, 'Approve').click();
  await expect(card(page, 'Watch')).toContainText(/news\.test.*waits up to 12 hours/s);

  // The hub's own address, which is private and so is never read.
  const host = `localhost:${new URL(backend.appUrl).port}`;
  model.script({ steps: [{ tool: 'fetch_url', input: { url: `http://${host}/` } }] }, says('No news.'));
  await button(page, 'Run now').click();
  await page.goto(`${backend.appUrl}#/inbox`);
  await expect(card(page, 'Watch')).toContainText('Asked for approval');
  await card(page, 'Watch').getByRole('link').first().click();
  await button(page, 'Allow in this chat').click();
  await expect(page.getByRole('log')).toContainText('No news.');

  await openSettings(page, 'Toolbox');
  await expect(page.getByRole('list', { name: 'Allowed without asking' })).toContainText('Only in Watch');
  await button(page, `Withdraw ${host}`).click();
  await expect(page.getByText('Nothing yet. When tau asks')).toBeVisible();
});
