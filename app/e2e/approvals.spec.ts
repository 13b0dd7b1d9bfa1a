import { expect, test } from './fixtures.ts';
import { approvalCard, button, composer, createsSub, railLink, replies, says, send } from './owner.ts';

test('two devices find an approval that no tab saw, and one answer settles both', async ({
  page,
  model,
  openDevice,
}) => {
  model.script({ steps: [{ hold: 'closed' }, ...createsSub().steps] }, says('Done.'));
  await send(page, 'Make a poet');
  await model.held('closed');
  await page.close();
  model.release('closed');

  const [laptop, phone] = [await openDevice(), await openDevice()];
  for (const device of [laptop, phone]) {
    await expect(railLink(device, 'Make a poet')).toContainText('Needs your approval');
    await expect(device).toHaveTitle('(1) tau');
  }
  await railLink(laptop, 'Make a poet').click();
  await expect(approvalCard(laptop)).toBeVisible();
  await button(phone, 'Review').click();
  await button(phone, 'Approve').click();

  await expect(replies(laptop)).toContainText('Done.');
  for (const device of [laptop, phone]) await expect(approvalCard(device)).toBeHidden();
  await expect(button(phone, 'Review')).toBeHidden();
});

test('a stray Enter never approves', { tag: '@one-backend' }, async ({ page, model }) => {
  model.script(createsSub(), says('Not made.'));
  await send(page, 'Make a poet');
  await expect(approvalCard(page)).toBeVisible();
  await page.keyboard.press('Enter');

  await railLink(page, 'Settings').click();
  await button(page, 'Review').press('Enter');
  await expect(page).toHaveURL(/#\/settings\?review$/);
  await page.goBack();
  await expect(button(page, 'Review')).toBeFocused();
  await page.keyboard.press('Enter');
  await page.reload();
  await expect(approvalCard(page)).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(approvalCard(page)).toBeHidden();
  await expect(page).toHaveURL(/#\/settings$/);

  await page.goBack();
  await button(page, 'Reject').click();
  await expect(page.getByRole('group', { name: 'Create the sub-tau poet' })).toContainText('Rejected');
});

test.describe('on a short phone screen', () => {
  test.use({ viewport: { width: 390, height: 500 }, hasTouch: true, isMobile: true });

  test('the app can be used by touch @one-backend', async ({ page, model }) => {
    await test.step('Enter makes a new line, and the rail is a drawer', async () => {
      await composer(page).fill('One');
      await composer(page).press('Enter');
      await expect(composer(page)).toHaveValue('One\n');

      await button(page, 'Menu').tap();
      await railLink(page, 'Settings').tap();
      await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();
      await expect(page.getByRole('navigation', { name: 'Menu' })).toBeHidden();
    });

    await test.step('every button can be reached while an approval waits', async () => {
      await button(page, 'Menu').tap();
      await railLink(page, 'New chat').tap();
      model.script(createsSub(), says('Done.'));
      await send(page, 'Make a poet');
      await expect(approvalCard(page)).toBeVisible();
      await composer(page).fill('A long draft.\n'.repeat(20));

      for (const name of ['Send', 'Stop', 'Approve', 'Reject']) {
        await expect(button(page, name)).toBeInViewport({ ratio: 0.99 });
        await button(page, name).tap({ trial: true });
      }
      await button(page, 'Approve').tap();
      await expect(replies(page)).toContainText('Done.');
    });
  });
});
