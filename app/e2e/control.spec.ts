import { expect, test } from './fixtures.ts';
import {
  approvalCard,
  button,
  card,
  conversation,
  createsSub,
  exchange,
  field,
  link,
  openSettings,
  railLink,
  repliesWithFoot,
  says,
  send,
} from './owner.ts';

test('the owner sees what was done and what it cost, and sets a budget @one-backend', async ({
  page,
  model,
}) => {
  model.script({ steps: [{ tool: 'remember', input: { text: 'Keeps <b>bees</b>.' } }] }, createsSub(), {
    ...says('Done.'),
    usage: { input: 100_000, output: 22_000 },
  });
  await send(page, 'Make a poet');
  await button(approvalCard(page), 'Approve').click();
  await button(page, 'Model and cost').click();
  await expect(repliesWithFoot(page)).toContainText(/\$0\.42 · 3 calls/);

  await openSettings(page, 'Activity');
  const calls = page.getByRole('main').getByRole('article');
  await expect(calls).toContainText([/Done.*poet.*Make a poet.*Approved on/s, 'Keeps <b>bees</b>.']);
  await expect(calls.first()).not.toContainText('the app');
  await field(page, 'Tool').selectOption('create_sub');
  await page.reload();
  await expect(calls).toHaveCount(1);
  await calls.getByText('Input').click();
  await expect(calls).toContainText('You rhyme.');
  await field(page, 'To').fill('2020-01-01');
  await expect(page.getByText('Nothing matches these filters.')).toBeVisible();

  await openSettings(page, 'Spending');
  await expect(page.getByRole('table', { name: 'By day' })).toContainText('$0.42');
  await link(page, 'Earlier month').click();
  await expect(page.getByText('No model was called in this month.')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('list', { name: 'By use' })).toContainText('Main model $0.42');
  const budget = page.getByRole('main').getByRole('article').first();
  await button(budget, 'Edit').click();
  await field(page, 'Limit (USD)').fill('0.4');
  await page.keyboard.press('Enter');
  await expect(budget).toContainText(/Used up.*\$0\.42 of \$0\.40 this month/s);
  await expect(button(budget, 'Edit')).toBeFocused();
  await railLink(page, 'New chat').click();
  await send(page, 'Again');
  await expect(conversation(page)).toContainText('budget');
  await expect(link(page, 'Open Spending')).toBeVisible();
  await page.reload();
  await link(page, 'Open Spending').click();
  await expect(page.getByRole('article', { name: /^Price of/ })).toContainText('$2.00 in and $10.00 out');
});

test('a profile that changed meanwhile is shown before it is replaced @one-backend', async ({
  page,
  model,
  backend,
}) => {
  await railLink(page, 'Settings').click();
  await link(page, 'Persona').click();
  const form = page.getByRole('form', { name: 'Profile' });
  const text = form.getByRole('textbox');
  await text.fill('x'.repeat(20_001));
  await button(form, 'Save').click();
  await expect(form.getByRole('alert')).toContainText('20,000 characters');

  await text.fill('I keep bees.');
  await backend.client.PATCH('/api/persona', { body: { part: 'profile', text: 'I keep ants.', base: '' } });
  await button(form, 'Save').click();
  await expect(form.getByRole('region')).toContainText('I keep ants.');
  await expect(text).toHaveValue('I keep bees.');
  await button(form, 'Replace it with mine').click();
  await expect(form.getByRole('status')).toHaveText('Saved');

  await railLink(page, 'New chat').click();
  await exchange(page, model, 'What do I keep?', 'Bees.');
  expect(JSON.stringify(model.requests.at(-1).body)).toContain('I keep bees.');
});

test('a role gets a model of its own, and loses it again @one-backend', async ({ page, model }) => {
  await railLink(page, 'Settings').click();
  await link(page, 'Models').click();
  const fast = card(page, 'Fast model');
  await button(fast, 'Choose a model').click();
  await field(fast, 'Model').fill('small-one');
  model.script(says('OK'));
  await button(fast, 'Save').click();
  await button(fast, 'Change').click();
  await expect(fast).toContainText('· small-one');
  await button(fast, 'Remove model and budget').click();
  await expect(fast).toContainText('None is chosen');
});
