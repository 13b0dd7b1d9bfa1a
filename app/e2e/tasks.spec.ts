import { expect, test } from './fixtures.ts';
import {
  approvalCard,
  button,
  card,
  exchange,
  field,
  firings,
  link,
  openSettings,
  railLink,
  replies,
  runs,
  says,
} from './owner.ts';

test('a task goes from its form to the inbox, and on into a chat @one-backend', async ({ page, model }) => {
  await openSettings(page, 'Tasks');
  await link(page, 'New task').click();
  await field(page, 'Name').fill('Brief');
  await field(page, 'When').fill('monthly on day 1 at 8am');
  await field(page, 'Prompt').fill('Tell me <b>one</b> thing.');
  const tools = page.getByRole('group', { name: 'Tools' });
  await expect(tools.getByRole('checkbox', { name: 'current_time' })).toBeVisible();
  await expect(tools.getByRole('checkbox', { name: 'create_sub' })).toHaveCount(0);
  await field(page, 'Search tools').fill('DATE current');
  await tools.getByRole('checkbox').check();
  await field(page, 'Limit per run (USD)').fill('0.25');
  await button(page, 'Save').click();

  await expect(approvalCard(page)).toContainText(
    /Tell me <b>one<\/b> thing\..*Fast model.*current_time.*Inbox.*\$0\.25 a run.*\$0\.25 a month/s,
  );
  await expect(firings(approvalCard(page))).toHaveText(Array(3).fill(/ 1,.*08:00/));
  await button(page, 'Approve').click();

  model.script(says('Today is **clear**.'));
  await button(page, 'Run now').click();
  await expect(railLink(page, 'Inbox')).toHaveText(/Inbox\s*1\sunread/);
  await link(page, 'Brief').click();
  await expect(runs(page)).toHaveText([/Succeeded.*Run by you.*\$0\.\d+.*Open the chat.*Inbox: delivered/s]);
  const chats = page.getByRole('list', { name: 'Chats' }).getByRole('link');
  await expect(chats).toHaveCount(0);

  const wide = page.viewportSize();
  await page.setViewportSize({ width: 390, height: 700 });
  await page.getByRole('link', { name: '1 unread Inbox' }).click();
  await page.setViewportSize(wide);
  await expect(card(page, 'Brief').getByRole('strong')).toHaveText('clear');
  await link(page, 'Continue in chat').click();
  await expect(replies(page)).toHaveText('Today is clear.');
  await expect(railLink(page, 'Inbox')).toHaveText('Inbox');
  await exchange(page, model, 'And tomorrow?', 'Rain.');
  await expect(chats).toHaveCount(1);

  await railLink(page, 'Inbox').click();
  await button(card(page, 'Brief'), 'Delete').click();
  await expect(page.getByText('Nothing here.')).toBeVisible();
});
