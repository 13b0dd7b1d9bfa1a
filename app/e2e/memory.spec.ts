import { expect, test } from './fixtures.ts';
import { button, conversation, exchange, field, link, railLink, replies, says, send } from './owner.ts';

test('the owner sees, edits, adds and deletes what tau remembers @one-backend', async ({ page, model }) => {
  const facts = page.getByRole('list', { name: 'Remembered facts' }).getByRole('listitem');
  model.script(
    { steps: [{ tool: 'remember', input: { text: 'Has a cat, <b>Pamuk</b>.' } }] },
    says('Noted.'),
  );
  await send(page, 'My cat is Pamuk');
  await expect(replies(page)).toContainText('Noted.');

  await railLink(page, 'Settings').click();
  await link(page, 'Memory').click();
  await expect(facts).toContainText(['Has a cat, <b>Pamuk</b>.']);
  await button(facts, 'Edit').click();
  await field(page, 'Fact').fill('Has two cats, Pamuk and Şeker.');
  await page.keyboard.press('Enter');
  await expect(button(facts, 'Edit')).toBeFocused();

  await field(page, 'New fact').fill('has two cats, pamuk and şeker');
  await button(page, 'Add').click();
  await expect(page.getByRole('alert')).toHaveText('tau remembers that already.');
  await expect(field(page, 'New fact')).toHaveValue('has two cats, pamuk and şeker');
  await field(page, 'New fact').fill('Takes tea without sugar.');
  await page.keyboard.press('Enter');
  await expect(facts).toContainText(['Added by you', 'Has two cats']);

  await button(facts.first(), 'Delete').click();
  await button(page.getByRole('group', { name: 'Delete this fact?' }), 'Delete').click();
  await expect(facts).toHaveCount(1);

  await link(facts, 'From “My cat is Pamuk”').click();
  await expect(conversation(page)).toContainText('Noted.');
  await exchange(page, model, 'What do you know?', 'Two cats.');
  const request = JSON.stringify(model.requests.at(-1).body);
  expect(request).toContain('Has two cats, Pamuk and Şeker.');
  expect(request).not.toContain('without sugar');
});

test('a fact is undone in its chat, and many are paged, searched and pinned @one-backend', async ({
  page,
  model,
  backend,
}) => {
  for (let number = 1; number <= 51; number++)
    await backend.client.POST('/api/facts', {
      body: { text: number === 1 ? 'Kitabı Ece’de.' : `Fact ${number}.` },
    });
  model.script({ steps: [{ tool: 'remember', input: { text: 'Keeps bees.' } }] }, says('Noted.'));
  await send(page, 'I keep bees');
  const card = page.getByRole('group', { name: 'Memory' });
  await expect(card).toContainText('Remembered: Keeps bees.');
  await expect(replies(page)).toContainText('Noted.');
  await expect(button(page, 'Stop')).toBeHidden();
  await button(card, 'Undo').click();
  await expect(card).toHaveText('No longer remembered. What you and tau said in the chat stays.');
  await page.reload();
  await expect(conversation(page)).toContainText('Noted.');
  await expect(conversation(page)).not.toContainText(/Keeps bees\.|You can change it/);

  await railLink(page, 'Settings').click();
  await link(page, 'Memory').click();
  const facts = page.getByRole('list', { name: 'Remembered facts' }).getByRole('listitem');
  await expect(facts).toHaveCount(50);
  await button(page, 'Show more').click();
  await expect(facts).toHaveCount(51);
  await page.getByRole('searchbox', { name: 'Search facts' }).fill('kitap nerede');
  await expect(facts).toHaveCount(1);
  await button(facts, 'Pin').click();
  await expect(button(facts, 'Pin')).toHaveAttribute('aria-pressed', 'true');
  await page.getByRole('searchbox', { name: 'Search facts' }).fill('');
  await expect(facts).toHaveCount(51);
  await expect(facts.first()).toContainText('Kitabı');
});
