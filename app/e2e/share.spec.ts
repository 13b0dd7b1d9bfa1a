import { expect, test } from './fixtures.ts';
import { button, composer } from './owner.ts';
import { share, sharedCard, waitForWorker } from './share.ts';

test.use({ ownProcess: true, withServiceWorker: true, viewport: { width: 390, height: 780 } });

const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

test(
  'a share becomes a draft, and mixes with one or is uploaded only when the owner says',
  { tag: '@one-backend' },
  async ({ page, backend, model }) => {
    await waitForWorker(page);
    const writes = [];
    page.on(
      'request',
      (request) =>
        request.method() === 'POST' && request.url().includes('/api/') && writes.push(request.url()),
    );
    const link = 'https://example.com/soup';
    await share(page, backend, { title: 'Mercimek çorbası', text: `Try\n${link}`, url: link });
    const draft = `Mercimek çorbası\nTry\n${link}`;
    await expect(composer(page)).toHaveValue(draft);
    // The address is tidied once the share has left the browser's store.
    await expect(page).not.toHaveURL(/shared/);

    await backend.kill9();
    await share(page, backend, { text: 'And these' }, [file('list.txt', 'Lentils'), file('empty.txt', '')]);
    await expect(page.getByRole('alert')).toContainText('opens by itself');
    await backend.restart();
    await page.reload();
    await expect(sharedCard(page)).toContainText('list.txt');
    await expect(composer(page)).toHaveValue(draft);
    expect(writes).toEqual([]);

    await button(page, 'Add to message').click();
    await expect(composer(page)).toHaveValue(`${draft}\n\nAnd these`);
    await expect(page.getByRole('alert')).toHaveText('empty.txt was not attached. It is empty.');
    await expect(page.getByRole('list', { name: 'Attachments' })).toContainText('list.txt');
    await expect(sharedCard(page)).toContainText('empty.txt');
    await expect(sharedCard(page)).not.toContainText(/list.txt|And these/);
    await button(page, 'Discard').click();
    await expect(sharedCard(page)).toBeHidden();

    await share(
      page,
      backend,
      {},
      Array.from({ length: 11 }, (_, index) => file(`${index}.txt`, 'x')),
    );
    await expect(sharedCard(page)).toHaveCount(1);
    await expect(sharedCard(page).getByRole('alert')).toHaveText(
      '10.txt was not kept. A share takes 10 files at most.',
    );
    expect(model.requests).toEqual([]);
  },
);
