import { PDFDocument } from '@cantoo/pdf-lib';
import { HEIC } from '../../hub/engine/testing/images.ts';
import { expect, test } from './fixtures.ts';
import { button, composer, conversation, link, ownMessages, replies, says } from './owner.ts';

const tray = (page) => page.getByRole('list', { name: 'Attachments' }).getByRole('listitem');
const file = (name, buffer) => ({ name, buffer, mimeType: 'application/octet-stream' });

async function pick(page, ...files) {
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Attach files').press('Enter');
  await (await choosing).setFiles(files);
}

/** Pastes or drops a photo of 4,000 by 3,000 pixels. */
function handOverPhoto(page, how) {
  return composer(page).evaluate(async (target, type) => {
    const canvas = new OffscreenCanvas(4000, 3000);
    canvas.getContext('2d').fillRect(0, 0, 900, 900);
    const data = new DataTransfer();
    data.items.add(new File([await canvas.convertToBlob()], `${type}.png`, { type: 'image/png' }));
    const init = { clipboardData: data, dataTransfer: data, bubbles: true, cancelable: true };
    target.dispatchEvent(type === 'paste' ? new ClipboardEvent(type, init) : new DragEvent(type, init));
  }, how);
}

test.use({ ownProcess: true });

test('files that are picked, pasted and dropped reach the model and stay in history', async ({
  page,
  model,
}) => {
  const report = await PDFDocument.create();
  report.addPage();
  // The photos come while the picked files are still on their way, and must stay behind them.
  const handedOver = Promise.withResolvers();
  await page.route(
    ({ searchParams }) => searchParams.get('name') === 'öğle.txt',
    (route) => handedOver.promise.then(() => route.continue()),
    { times: 1 },
  );
  await pick(
    page,
    file('old.doc', Buffer.from('d0cf11e0a1b11ae1', 'hex')),
    file('öğle.txt', Buffer.from('\uFEFFçay\r\nşeker')),
    file('report.pdf', Buffer.from(await report.save())),
  );
  await expect(page.getByRole('alert')).toContainText(/old\.doc was not attached.*\.docx/);
  await handOverPhoto(page, 'paste');
  await handOverPhoto(page, 'drop');
  handedOver.resolve();
  await expect(tray(page)).toHaveText([/öğle/, /1 page/, /paste.*kB/, /drop.*kB/]);
  await button(page, 'Remove drop.png').click();
  await page.reload();
  await expect(tray(page)).toHaveCount(3);

  model.script(says('Seen.'));
  await composer(page).press('Enter');
  await expect(replies(page)).toHaveText('Seen.');
  await expect(tray(page)).toHaveCount(0);
  expect(JSON.stringify(model.requests.at(-1).body)).toMatch(/çay\\nşeker.*JVBERi0.*iVBORw0/);
  await page.reload();
  await expect(conversation(page).getByRole('img', { name: 'paste.png' })).toHaveJSProperty(
    'naturalWidth',
    2000,
  );
  const downloading = page.waitForEvent('download');
  await link(page, 'Download öğle.txt').click();
  expect((await downloading).suggestedFilename()).toBe('öğle.txt');

  const asked = ownMessages(page);
  await expect(asked.getByRole('link', { name: 'Download öğle.txt' })).toBeVisible();
  const turn = await asked.getAttribute('data-turn');
  await page.goto(`${page.url()}/${turn}`);
  await expect(asked).toBeFocused();

  model.script(says('Tea.'));
  await button(page, 'Edit message').click();
  await expect(link(page, 'Download öğle.txt')).toBeVisible();
  await conversation(page).getByRole('textbox').fill('What is this?');
  await page.keyboard.press('Enter');
  await expect(replies(page)).toContainText(['Tea.']);
  await expect(asked).toHaveText('What is this?');
  await expect(conversation(page).getByRole('img', { name: 'paste.png' })).toBeVisible();
  expect(JSON.stringify(model.requests.at(-1).body)).toMatch(/çay\\nşeker.*JVBERi0.*iVBORw0/);
});

test('a HEIC photo is converted in the browser, and a damaged one costs no draft', async ({ page }) => {
  const photo = Buffer.from(HEIC, 'base64');
  await composer(page).fill('What is this?');
  await pick(page, file('cut.heic', photo.subarray(0, 200)), file('IMG_1.HEIC', photo));
  await expect(page.getByRole('alert')).toContainText(/cut\.heic was not attached.*could not be converted/);
  await expect(tray(page)).toHaveText([/IMG_1\.jpg/]);
  await expect(tray(page).locator('img')).toHaveJSProperty('naturalWidth', 64);
  await expect(composer(page)).toHaveValue('What is this?');
});
