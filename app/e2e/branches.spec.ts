import { expect, test } from './fixtures.ts';
import {
  approvalCard,
  button,
  createsSub,
  exchange,
  field,
  ownMessages,
  railLink,
  replies,
  repliesWithFoot,
  says,
  saysAroundHold,
  send,
} from './owner.ts';

test('edits and regenerations make branches, and every device shows the chosen one @one-backend', async ({
  page,
  model,
  openDevice,
}) => {
  await exchange(page, model, 'Name a colour', 'Red.');
  await exchange(page, model, 'And another', 'Blue.');
  const address = page.url();

  model.script(says('Green.'));
  await button(repliesWithFoot(page).last(), 'Regenerate').click();
  await expect(replies(page)).toContainText(['Red.', 'Green.']);
  await expect(page.getByRole('group', { name: 'Reply 2 of 2' })).toBeVisible();
  await expect(button(page, 'Stop')).toBeHidden();
  const green = await replies(page).last().getAttribute('data-turn');

  model.script(saysAroundHold('A ', 'pear.'));
  await button(page, 'Edit message').first().press('Enter');
  await field(page, 'New wording').fill('Name a fruit');
  await page.reload();
  await button(page, 'Edit message').first().press('Enter');
  await expect(field(page, 'New wording')).toHaveValue('Name a fruit');
  await page.keyboard.press('Enter');
  await expect(ownMessages(page)).toHaveText(['Name a fruit']);

  await model.held('middle');
  await button(page, 'Previous wording').click();
  await expect(page.getByRole('alert')).toContainText('tau is still answering');
  model.release('middle');
  await expect(replies(page)).toContainText(['A pear.']);
  await expect(page.getByText('tau is still answering')).toBeHidden();

  const phone = await openDevice();
  await railLink(phone, 'Name a colour').click();
  await expect(ownMessages(phone)).toHaveText(['Name a fruit']);
  await button(page, 'Previous wording').press('Enter');
  await expect(replies(page)).toContainText(['Red.', 'Green.']);
  await expect(button(page, 'Previous wording')).toBeFocused();
  await button(page, 'Previous reply').click();
  await expect(replies(phone)).toContainText(['Red.', 'Blue.']);

  await page.goto(`${address}/${green}`);
  await expect(replies(page)).toContainText(['Red.', 'Green.']);
  await expect(ownMessages(page).last()).toBeFocused();
  await expect(page).toHaveURL(address);
});

test(
  'Enter in the reason rejects, and the model reads it',
  { tag: '@one-backend' },
  async ({ page, model }) => {
    model.script(createsSub(), says('A chef, then.'));
    await send(page, 'Make a poet');
    await button(page, 'Reject with a reason…').press('Enter');
    await expect(button(page, 'Approve')).toBeHidden();
    await page.keyboard.type('I want a chef');
    await page.keyboard.press('Enter');

    await expect(replies(page)).toContainText('A chef, then.');
    await expect(approvalCard(page)).toBeHidden();
    await expect(page.getByRole('group', { name: 'Create the sub-tau poet' })).toContainText(
      '“I want a chef”',
    );
    expect(JSON.stringify(model.requests.at(-1).body)).toContain('I want a chef');
  },
);
