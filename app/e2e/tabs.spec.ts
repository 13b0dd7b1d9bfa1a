import { expect, test } from './fixtures.ts';
import { composer, createsSub, exchange, railLink, replies, says, send, setTabHidden } from './owner.ts';

test(
  "a message sent in one tab leaves another tab's draft alone",
  { tag: '@one-backend' },
  async ({ page, model, backend }) => {
    await composer(page).fill('Half a thought');
    const other = await page.context().newPage();
    await other.goto(backend.appUrl);
    await exchange(other, model, 'Something else', 'Fine.');
    await page.reload();
    await expect(composer(page)).toHaveValue('Half a thought');
  },
);

test('a turn from elsewhere shows even if the first fetch of it fails @one-backend', async ({
  page,
  model,
  backend,
}) => {
  await exchange(page, model, 'Shared', 'One.');
  await setTabHidden(page, true);
  model.script(says('Two.'));
  const body = { text: 'From the phone', session: page.url().split('/').at(-1) };
  await backend.client.POST('/api/turns', { body, parseAs: 'text' });

  await page.route('**/api/sessions/*', (route) => route.abort(), { times: 1 });
  await setTabHidden(page, false);
  await expect(replies(page)).toHaveText(['One.', 'Two.']);
});

test("a hidden tab's title shows that its turn waits for an approval", async ({ page, model, backend }) => {
  await page.clock.install();
  await page.reload();
  model.script({ steps: [{ text: 'Wait' }, { hold: 'hidden' }, ...createsSub().steps] });
  await send(page, 'Make one');
  await expect(replies(page)).toContainText('Wait');
  await expect(railLink(page, 'Make one')).toBeVisible();
  await setTabHidden(page, true);
  model.release('hidden');
  await expect.poll(async () => (await backend.client.GET('/api/approvals')).data.approvals).toHaveLength(1);
  await page.clock.fastForward(15_000);
  await expect(page).toHaveTitle(/^\(1\)/);
});
