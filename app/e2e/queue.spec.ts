import { expect, test } from './fixtures.ts';
import { button, composer, ownMessages, replies, says, saysAroundHold, send } from './owner.ts';

const queue = (page) => page.getByRole('list', { name: 'Queued messages' }).getByRole('listitem');

async function enqueue(page, ...texts) {
  for (const text of texts) {
    await send(page, text);
    await expect(queue(page).last()).toContainText(text);
  }
}

test('a queue goes on with no tab open, shows in another, and is held after Stop @one-backend', async ({
  page,
  context,
  model,
}) => {
  model.script(saysAroundHold('One', ' two'), { steps: [{ text: 'Three' }, { hold: 'last' }] }, says('Four'));
  await send(page, 'Count');
  await expect(replies(page)).toHaveText('One');
  await enqueue(page, 'Never', 'Faster', 'Slower');
  await button(queue(page).first(), 'Remove').click();
  await expect(queue(page)).toHaveCount(2);
  await button(queue(page).last(), 'Edit').click();
  await expect(composer(page)).toHaveValue('Slower');
  await enqueue(page, 'Softer');
  const address = page.url();
  await page.goto('about:blank');
  model.release('middle');
  await model.held('last');

  const other = await context.newPage();
  await other.goto(address);
  await expect(ownMessages(other)).toHaveText(['Count', 'Faster']);
  await button(other, 'Stop').click();
  await expect(queue(other)).toHaveText(/Softer\s*Not sent/);
  await button(other, 'Send now').click();
  await expect(replies(other).last()).toHaveText('Four');
  await expect(queue(other)).toHaveCount(0);
});

test('a reply is steered, and continued at its limit', { tag: '@one-backend' }, async ({ page, model }) => {
  model.script(saysAroundHold('One', ' two'), { ...says('Bir, iki'), finish: 'length' }, says('üç'));
  await send(page, 'Count');
  await expect(replies(page)).toHaveText('One');
  await enqueue(page, 'In Turkish');
  await button(page, 'Steer now').click();
  await expect(queue(page)).toContainText('before its next step');
  await composer(page).fill('Up to three');
  await composer(page).press('Alt+Enter');
  await expect(queue(page)).toHaveCount(2);
  model.release('middle');
  const steered = /One two\s*In Turkish\s*Up to three\s*Bir, iki/;
  await expect(replies(page)).toHaveText(steered);
  await expect(queue(page)).toHaveCount(0);
  await expect(button(page, 'Continue')).toBeVisible();

  await page.reload();
  await button(page, 'Continue').click();
  await expect(replies(page)).toHaveText([steered, 'üç']);
  await expect(button(page, 'Continue')).toBeHidden();
});
