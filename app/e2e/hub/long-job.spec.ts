import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { packageRoot } from '../../../hub/server/package-root.ts';
import { expect, MODEL_KEY, test as base } from '../fixtures.ts';
import {
  approvalCard,
  button,
  composer,
  conversation,
  replies,
  says,
  send,
  step,
  unfold,
  waitForTool,
} from '../owner.ts';

const FILESYSTEM = join(packageRoot, 'node_modules/@modelcontextprotocol/server-filesystem/dist/index.js');
const DESKTOP = { width: 1280, height: 800 };
const PHONE = { width: 390, height: 844 };

const numbered = (count, name) => Array.from({ length: count }, (_, index) => name.replace('#', index + 1));
const INVOICES = numbered(7, 'invoice-#.pdf');
const PHOTOS = numbered(7, 'IMG_204#.jpg');
const NOTES = numbered(6, 'notes-#.txt');

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async folder({}, use) {
    const parent = realpathSync(mkdtempSync(join(tmpdir(), 'tau-')));
    const folder = join(parent, 'Downloads');
    mkdirSync(folder);
    for (const name of [...INVOICES, ...PHOTOS, ...NOTES]) writeFileSync(join(folder, name), 'tea\nsalt\n');
    await use(folder);
    rmSync(parent, { recursive: true });
  },
  async state({ folder }, use) {
    const server = `command = ${JSON.stringify(process.execPath)}\nargs = ${JSON.stringify([FILESYSTEM, folder])}`;
    await use({ setUp: true, key: MODEL_KEY, config: `[component.mcp.servers.files]\n${server}\n` });
  },
});
test.use({ ownProcess: true, viewport: DESKTOP });
test.beforeEach(({ backend }) => waitForTool(backend, 'files__move_file'));

/** With `SCREENSHOTS` set to a folder, photographs the page at both sizes. */
async function photograph(page, name) {
  if (!process.env.SCREENSHOTS) return;
  for (const size of [PHONE, DESKTOP]) {
    await page.setViewportSize(size);
    await page.screenshot({ path: join(process.env.SCREENSHOTS, `long-job-${name}-${size.width}.png`) });
  }
}

test('20 files are sorted in two clicks, with a correction midway, in a chat of one screen', async ({
  page,
  model,
  folder,
}) => {
  const call = (tool, input) => ({ tool: `files__${tool}`, input });
  const sortInto = (name, files) => [
    call('create_directory', { path: join(folder, name) }),
    ...files.map((file) =>
      call('move_file', { source: join(folder, file), destination: join(folder, name, file) }),
    ),
  ];
  model.script(
    { steps: [call('list_directory', { path: folder })] },
    { steps: [...sortInto('Invoices', INVOICES), ...sortInto('Photos', PHOTOS)] },
    { steps: sortInto('Journal', NOTES) },
    says('All 20 files are sorted: 7 in **Invoices**, 7 in **Photos** and 6 in **Journal**.'),
  );
  await send(page, 'Sort these 20 files into folders');

  await expect(approvalCard(page).getByRole('heading')).toHaveText('List directory: Downloads');
  await photograph(page, 'one');
  await button(page, 'Approve').click();

  await expect(approvalCard(page).getByRole('heading')).toHaveText('16 actions');
  await expect(approvalCard(page)).toContainText(`In ${folder}/`);
  await expect(composer(page)).toBeFocused();
  await photograph(page, 'many');
  const move = 'Move file: invoice-1.pdf → Invoices/';
  await expect(page.getByRole('checkbox', { name: move })).toBeChecked();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  expect(readdirSync(folder)).toHaveLength(20);

  await composer(page).fill('Call the folder of notes Journal');
  await composer(page).press('Alt+Enter');
  await expect(page.getByRole('list', { name: 'Queued messages' })).toContainText('once you answer');
  await button(page, 'Allow in this chat').click();

  await expect(replies(page).last()).toContainText('All 20 files are sorted');
  expect(JSON.stringify(model.requests[2].body)).toContain('Call the folder of notes Journal');
  await expect(conversation(page)).toContainText(/moved 14 files.*notes Journal.*moved 6 files/s);
  const sorted = readdirSync(folder).map((name) => [name, readdirSync(join(folder, name))]);
  expect(Object.fromEntries(sorted)).toEqual({ Invoices: INVOICES, Journal: NOTES, Photos: PHOTOS });
  await photograph(page, 'done');
  for (const size of [PHONE, DESKTOP]) {
    await page.setViewportSize(size);
    await expect(conversation(page)).toBeInViewport({ ratio: 1 });
  }

  await page.reload();
  await unfold(page, /^Listed a folder, created/);
  await unfold(page, 'List directory: Downloads');
  await expect(step(page, 'Result')).toContainText('[FILE] notes-6.txt');
  await photograph(page, 'open');
});

test('an unticked call is rejected, and an edit reads as a diff', async ({ page, model, folder }) => {
  const edit = (file) => ({
    tool: 'files__edit_file',
    input: { path: join(folder, file), edits: [{ oldText: 'tea\nsalt', newText: 'coffee\u202e\nsalt' }] },
  });
  model.script({ steps: NOTES.slice(0, 3).map(edit) }, says('Two lists now say coffee.'));
  await send(page, 'Swap tea for coffee');

  await page.getByRole('checkbox', { name: 'Edit file: notes-2.txt' }).uncheck();
  await page.getByText('Edit file: notes-1.txt').click();
  await expect(page.getByRole('deletion')).toHaveText('tea');
  await expect(page.getByRole('insertion')).toHaveText(String.raw`coffee\u202e`);
  await photograph(page, 'diff');
  await button(page, 'JSON').click();
  await expect(approvalCard(page)).toContainText(String.raw`"oldText": "tea\nsalt"`);
  await button(page, 'Approve').click();

  await expect(step(page, 'Made 2 edits')).toContainText('1 rejected');
  await unfold(page, 'Made 2 edits');
  await expect(step(page, 'Edit file: notes-2.txt')).toContainText('Rejected');
  await unfold(page, 'Edit file: notes-3.txt');
  await expect(step(page, 'Result').getByRole('deletion')).toHaveText('tea');
  await photograph(page, 'edited');
});
