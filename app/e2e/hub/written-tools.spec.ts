import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../fixtures.ts';
import { approvalCard, button, card, openSettings, replies, says, send } from '../owner.ts';

const input = {
  name: 'count_words',
  description: 'Count the words of a text.',
  parameters: [{ name: 'text', type: 'string' }],
  source: `function run({ text }) {\n  // Split at \u202Espaces.\n${'  text = text.trim();\n'.repeat(3)}  return text.split(' ').length;\n}`,
};

test.use({ ownProcess: true });

test('a tool is read, approved, used, edited by hand, approved again and deleted', async ({
  page,
  model,
  backend,
}) => {
  model.script({ steps: [{ tool: 'create_tool', input }] }, says('It is ready.'));
  await send(page, 'Write a word counter');
  await expect(approvalCard(page).locator('pre')).toHaveText(input.source.replace('\u202E', '\\u202e'));
  await expect(approvalCard(page).locator('.hljs-keyword').first()).toHaveText('function');
  await button(page, 'Approve').click();
  await expect(replies(page).last()).toContainText('It is ready.');
  await expect(button(page, 'Stop')).toBeHidden();

  model.script({ steps: [{ tool: 'count_words', input: { text: 'a '.repeat(137) } }] }, says('Counted.'));
  await send(page, 'Count these');
  await expect(replies(page).last()).toContainText(/137.*Counted/s);

  const file = join(backend.home, 'tools', 'count_words.js');
  writeFileSync(file, readFileSync(file, 'utf8').replace('.length', '.length + 1'));
  await openSettings(page, 'Toolbox');
  const tool = card(page.getByRole('region', { name: 'Tools that tau wrote' }), 'count_words');
  await expect(tool).toContainText('Changed since approval');
  await button(tool, 'Review and approve').click();
  await expect(approvalCard(page)).toContainText('.length + 1');
  await button(page, 'Approve').click();
  await expect(tool).toContainText('Approved');
  await button(tool, 'Delete').click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(tool).toBeHidden();
});
