import { damageTable } from '../../../hub/testing/damage.ts';
import { expect, test } from '../fixtures.ts';
import { composer, railLink, replies, says, send } from '../owner.ts';

test.use({ ownProcess: true });

test('a damaged database is named with its fix, and no word is lost', async ({ page, backend, model }) => {
  async function damage(table) {
    await backend.kill9();
    damageTable(backend.dataDir, table);
    await backend.restart();
    await page.reload();
  }

  // The search index is written as a turn ends.
  await damage('turn_words_docsize');
  model.script(says('Hello.'));
  await send(page, 'Hi');
  await expect(replies(page)).toContainText('Hello.');
  await expect(page.locator('.banner')).toContainText('restore a backup');

  await railLink(page, 'New chat').click();
  await damage('messages');
  await send(page, 'Keep these words');
  await expect(page.getByRole('alert')).toContainText('restore a backup');
  await expect(composer(page)).toHaveValue('Keep these words');
});
