import { chatGptChat, zipOf } from '../../spec/runtime/chat-import/exports.fixture.ts';
import { expect, test } from './fixtures.ts';
import { button, conversation, exchange, field, link, railLink } from './owner.ts';

const chat = (title, question, answer) =>
  chatGptChat(title, title, [
    ['u', 'root', 'user', question],
    ['a', 'u', 'assistant', answer],
  ]);

test('a chat from ChatGPT is found by a loosely worded search, and carried on @one-backend', async ({
  page,
  model,
}) => {
  const buffer = zipOf({
    'conversations.json': [
      chat('Kitchen trouble', 'My sourdough loaves come out dense.', 'Feed the starter twice before baking.'),
      chat('Bicycle', 'Why does the chain skip?', 'The cassette is worn.'),
    ],
    'user.json': { email: 'owner@example.com' },
  });
  await railLink(page, 'Settings').click();
  await link(page, 'Data').click();
  const picking = page.waitForEvent('filechooser');
  await button(page, 'Choose an archive').click();
  await (await picking).setFiles({ name: 'export.zip', mimeType: 'application/zip', buffer });
  await expect(page.getByText('Added 2 chats and 2 turns.')).toBeVisible();
  await expect(page.getByRole('listitem').filter({ hasText: 'user.json' })).toContainText('It is left out');

  await railLink(page, 'Search').click();
  await field(page, 'Search chats').fill('feeding sourdough starters for heavy bread');
  await page.getByRole('main').getByRole('link', { name: 'Kitchen trouble' }).click();
  await expect(conversation(page)).toContainText('Feed the starter twice before baking.');
  await exchange(page, model, 'How long before?', 'Twelve hours.');
  expect(JSON.stringify(model.requests.at(-1).body)).toContain('My sourdough loaves come out dense.');
});
