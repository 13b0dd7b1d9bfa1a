import { readFile } from 'node:fs/promises';
import { expect, test } from './fixtures.ts';
import { button, composer, conversation, exchange, field, link, ownMessages, railLink } from './owner.ts';

const chats = (page) => page.getByRole('list', { name: 'Chats', exact: true }).getByRole('link');
const results = (page) => page.getByRole('list', { name: 'Results' }).getByRole('listitem');

const stored = (page) => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));

async function choose(page, title, item) {
  await button(page, `Options for ${title}`).click();
  await page.getByRole('menuitem', { name: item, exact: true }).click();
}

test('the owner renames, pins, archives, finds, exports and deletes chats @one-backend', async ({
  page,
  model,
}) => {
  await exchange(page, model, 'On <b>light</b>', 'Işık comes from İzmir.');
  await railLink(page, 'New chat').click();
  await exchange(page, model, 'On bees', 'Bees!');

  await button(page, 'Options for On <b>light</b>').press('Enter');
  await expect(page.getByRole('menuitem', { name: 'Rename' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(field(page, 'Title')).toBeFocused();
  await page.keyboard.type('Lamps');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Options for Lamps')).toBeFocused();
  await expect(chats(page)).toHaveText(['On bees', 'Lamps']);
  await choose(page, 'Lamps', 'Pin');
  await expect(chats(page)).toHaveText(['Lamps', 'On bees']);
  await choose(page, 'Lamps', 'Archive');
  await expect(railLink(page, 'On bees')).toBeFocused();
  await expect(chats(page)).toHaveText(['On bees']);

  await railLink(page, 'Search').click();
  await expect(field(page, 'Search chats')).toBeFocused();
  await page.keyboard.type('ISI lig');
  await expect(results(page).locator('mark')).toHaveText(['light', 'Işık']);
  await expect(results(page)).toContainText([/Lamps\s*Archived.*On <b>light<\/b>/s]);
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(conversation(page)).toContainText('İzmir');
  await page.goBack();
  await expect(field(page, 'Search chats')).toHaveValue('ISI lig');
  await expect(results(page)).toHaveCount(1);

  await link(page, 'Archive').click();
  const downloading = page.waitForEvent('download');
  await choose(page, 'Lamps', 'Export as Markdown');
  const download = await downloading;
  expect(download.suggestedFilename()).toBe('Lamps.md');
  expect(await readFile(await download.path(), 'utf8')).toMatch(/^# Lamps\n.*Işık comes from İzmir/s);
  await choose(page, 'Lamps', 'Unarchive');

  await railLink(page, 'On bees').click();
  await expect(conversation(page)).toContainText('Bees!');
  await composer(page).fill('And wasps?');
  await button(page, 'Edit message').click();
  await page.getByRole('group', { name: 'Edit message' }).getByRole('textbox').fill('On wasps');
  expect(await stored(page)).toContain('wasps');
  await choose(page, 'On bees', 'Delete');
  await expect(chats(page)).toHaveText(['Lamps']);
  await expect(conversation(page)).toBeHidden();
  expect(await stored(page)).not.toContain('wasps');
  await expect(composer(page)).toBeFocused();
  await button(page, 'Undo').last().click();
  await expect(conversation(page)).toContainText('Bees!');
  await expect(composer(page)).toHaveValue('And wasps?');
  await choose(page, 'On bees', 'Delete');
  await expect(chats(page)).toHaveText(['Lamps']);
  await page.reload();
  await expect(composer(page)).toBeVisible();
  await expect(chats(page)).toHaveText(['Lamps']);
  expect(await stored(page)).not.toContain('wasps');
});

test('a snippet jumps to its message', { tag: '@one-backend' }, async ({ page, model }) => {
  const filler = 'Some more words. '.repeat(250);
  await exchange(page, model, 'First', `${filler}One.`);
  await exchange(page, model, 'Where is the needle?', `${filler}Two.`);
  await exchange(page, model, 'Last', `${filler}Three.`);

  await railLink(page, 'Search').click();
  await field(page, 'Search chats').fill('needle');
  await results(page).getByRole('link', { name: 'needle' }).click();
  await expect(ownMessages(page).filter({ hasText: 'needle' })).toBeInViewport();
});
