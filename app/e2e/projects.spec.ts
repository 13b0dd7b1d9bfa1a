import { pdfOf } from '../../hub/engine/testing/sample-files.ts';
import { expect, test } from './fixtures.ts';
import {
  button,
  conversation,
  exchange,
  field,
  link,
  railLink,
  replies,
  says,
  send,
  unfold,
} from './owner.ts';

const CLAUSE = 'The tenant keeps the flat in good order, and pays the rent on the first of the month.';
const ANSWER = 'The boiler is serviced every October, and the landlord pays for it.';

/** Twelve pages. The one with the answer is the longest, so it does not go into the prompt whole. */
function contract(number) {
  const pages = Array.from({ length: 12 }, (_, page) => {
    const lines = Array.from({ length: 8 }, (__, line) => [20, 20 + line * 14, CLAUSE]);
    if (number === 17 && page === 8) lines.push([20, 140, ANSWER]);
    if (page === 2) lines[0][2] = 'The boiler stands in the cellar.';
    return lines;
  });
  return { name: `contract ${number}.pdf`, mimeType: 'application/pdf', buffer: Buffer.from(pdfOf(pages)) };
}

test.use({ ownProcess: true });

test('a project with 30 documents answers from the right page of one of them', async ({ page, model }) => {
  test.slow();
  const section = (name) => page.getByRole('region', { name, exact: true });
  await exchange(page, model, 'An older chat', 'Hello.');
  await railLink(page, 'Projects').click();
  await link(page, 'New project').click();
  await field(page, 'Name').fill('Flats');
  await field(page, 'Instructions').fill('I let thirty flats.');
  await button(page, 'Create project').click();
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Add files').click();
  await (await choosing).setFiles(Array.from({ length: 30 }, (_, at) => contract(at + 1)));
  await expect(section('Files').getByRole('listitem')).toHaveCount(30, { timeout: 120_000 });

  await link(page.getByRole('main'), 'New chat').click();
  const search = { tool: 'search_project', input: { query: 'who pays for servicing boilers' } };
  model.script({ steps: [search] }, says('The landlord does.'));
  await send(page, 'Who pays when a boiler needs servicing?');
  await expect(replies(page)).toContainText('The landlord does.');
  await expect(button(page, 'Stop')).toBeHidden();
  const [asked, answered] = model.requests.slice(-2).map(({ body }) => JSON.stringify(body));
  expect(asked).toContain('I let thirty flats.');
  expect(asked.includes(ANSWER)).toBe(false);
  const [, best] = answered.slice(answered.indexOf('Best match first')).split(/(?=\[contract \d+\.pdf, )/);
  expect(best).toMatch(/^\[contract 17\.pdf, Page 9, /);
  expect(best).toContain(ANSWER);
  await unfold(replies(page), /Search.* the project/);
  await expect(conversation(page)).toContainText('contract 17.pdf, Page 9');

  await link(page, 'Flats').click();
  await expect(section('Chats').getByRole('listitem')).toHaveCount(1);
  await railLink(page, 'An older chat').hover();
  await page.getByRole('button', { name: /An older chat/ }).click();
  await page.getByRole('menuitem', { name: 'Move to project' }).click();
  await field(page, 'Project').selectOption('Flats');
  await button(page, 'Move').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.reload();
  await expect(section('Chats').getByRole('listitem')).toHaveCount(2);

  await button(page, 'Delete project').click();
  await expect(page.getByRole('dialog')).toContainText('2 chats, and 30 files');
  await button(page.getByRole('dialog'), 'Delete project').click();
  await expect(page.getByText('No projects yet.')).toBeVisible();
  await expect(railLink(page, 'An older chat')).toBeHidden();
});
