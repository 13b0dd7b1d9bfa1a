import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, test } from './fixtures.ts';
import {
  approvalCard,
  button,
  card,
  composer,
  field,
  link,
  openSettings,
  railLink,
  replies,
  says,
  send,
} from './owner.ts';

const lastRequest = (model) => JSON.stringify(model.requests.at(-1).body);

test('a skill saved in one chat is used in another @one-backend', async ({ page, model }) => {
  const instructions = `1. List the <b>decisions</b>.\n${'2. Be brief.\n'.repeat(12)}3. End with the next date.`;
  const input = { name: 'minutes', description: 'Writes the minutes of a meeting.', instructions };
  model.script({ steps: [{ tool: 'save_skill', input }] }, says('Saved.'));
  await send(page, 'Save what we just did as a skill');
  await expect(approvalCard(page)).toContainText('Save the skill minutes');
  await expect(approvalCard(page)).toContainText(instructions);
  await button(approvalCard(page), 'Approve').click();
  await expect(replies(page)).toContainText('Saved.');
  await expect(button(page, 'Stop')).toBeHidden();

  await railLink(page, 'New chat').click();
  await expect(replies(page)).toHaveCount(0);
  await composer(page).fill('/min');
  await expect(page.getByRole('option', { selected: true })).toContainText(input.description);
  await page.keyboard.press('Enter');
  await expect(composer(page)).toHaveValue('/minutes ');
  model.script(says('Decisions: none.'));
  await page.keyboard.type('of Monday');
  await page.keyboard.press('Enter');
  await expect(replies(page)).toContainText('Decisions: none.');
  expect(lastRequest(model)).toMatch(/\/minutes of Monday.*End with the next date/);
  expect(lastRequest(model)).not.toContain('what we just did');
});

test('the owner adds a folder, edits the skill and deletes it', async ({ page, model }, testInfo) => {
  const folder = testInfo.outputPath('tea');
  mkdirSync(`${folder}/references`, { recursive: true });
  writeFileSync(
    `${folder}/SKILL.md`,
    '\uFEFF---\r\nname: tea\r\ndescription: Use when: thirsty\r\n---\r\nBoil.',
  );
  // More than one row of the host holds.
  writeFileSync(`${folder}/references/kinds.md`, `${'-'.repeat(1_600_000)}Oolong`);
  await openSettings(page, 'Skills');
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Add a folder').click();
  await (await choosing).setFiles(folder);
  await expect(card(page, 'tea')).toContainText('Use when: thirsty');

  await link(card(page, 'tea'), 'Edit').click();
  await expect(field(page, 'SKILL.md')).toHaveValue(/Boil/);
  await field(page, 'SKILL.md').fill('---\ndescription: Makes tea\n---\nSteep.');
  await button(page, 'Save').click();
  await expect(card(page, 'tea')).toContainText('Makes tea');

  await railLink(page, 'New chat').click();
  const input = { name: 'tea', file: 'references/kinds.md', start: 1_600_000 };
  model.script({ steps: [{ tool: 'use_skill', input }] }, says('Poured.'));
  await send(page, 'Tea, please');
  await expect(replies(page)).toContainText('Poured.');
  expect(lastRequest(model)).toContain('Oolong');

  await openSettings(page, 'Skills');
  await button(card(page, 'tea'), 'Delete').click();
  await button(page.getByRole('dialog').or(page.getByRole('alertdialog')), 'Delete').click();
  await expect(page.getByText('No skills yet')).toBeVisible();
});
