import { existsSync, mkdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../../../hub/server/package-root.ts';
import { expect, MODEL_KEY, test } from '../fixtures.ts';
import {
  approvalCard,
  button,
  card,
  createsSub,
  field,
  link,
  openSettings,
  railLink,
  replies,
  says,
  send,
  waitForTool,
} from '../owner.ts';

const FILESYSTEM = join(packageRoot, 'node_modules/@modelcontextprotocol/server-filesystem/dist/index.js');
const EVERYTHING = join(packageRoot, 'node_modules/@modelcontextprotocol/server-everything/dist/index.js');
const MOCK = join(packageRoot, 'hub/components/mcp/old-server.fixture.ts');

const calls = (tool, input) => ({ steps: [{ tool, input }] });
const read = (...path) => readFileSync(join(...path), 'utf8');

function folderWith(backend, files) {
  const folder = join(realpathSync(backend.home), 'my notes');
  mkdirSync(folder);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

async function openForm(page) {
  await openSettings(page, 'Toolbox');
  await link(page, 'Add an MCP server').click();
}

test.use({ ownProcess: true });

test('with the filesystem server, a sub-tau reads without asking, and asks to write', async ({
  page,
  model,
  backend,
}) => {
  const folder = folderWith(backend, { 'list.txt': 'quinces and salt' });
  const files = { command: process.execPath, args: [FILESYSTEM, folder] };
  await openForm(page);
  await field(page, 'Address or JSON').fill(JSON.stringify({ mcpServers: { files } }, null, 2));
  await button(page, 'Review and add').click();
  await expect(approvalCard(page).getByRole('heading')).toContainText(`${FILESYSTEM} '${folder}'`);
  expect(read(backend.home, 'tau.toml')).not.toContain('mcp');
  await button(page, 'Approve').click();
  await expect(card(page, 'files').getByRole('status')).toHaveText('Connected');
  await link(page, 'Not now').click();

  await button(card(page, 'files'), 'files').click();
  const tier = field(page, 'Tier of files__read_text_file');
  await tier.selectOption('0');
  await button(page, 'Reject').click();
  await expect(tier).toHaveValue('2');
  await tier.selectOption('0');
  await button(page, 'Approve').click();
  await expect(tier).toBeEnabled();
  await expect(tier).toHaveValue('0');

  const written = join(folder, 'poem.txt');
  model.script(
    createsSub({ tools: ['files__read_text_file', 'files__write_file'] }),
    calls('ask_sub', { name: 'poet', question: 'Make a poem of my list.' }),
    calls('files__read_text_file', { path: join(folder, 'list.txt') }),
    calls('files__write_file', { path: written, content: 'O quince!' }),
    says('Written.'),
    says('The poem is in your notes.'),
  );
  await railLink(page, 'New chat').click();
  await send(page, 'A poem of my list, please');
  await expect(approvalCard(page)).toContainText('Create the sub-tau poet');
  await button(page, 'Approve').click();

  const asked = page.getByRole('region', { name: /poet.*approval/ });
  await expect(asked).toContainText('files__write_file');
  expect(JSON.stringify(model.requests.at(-1).body)).toContain('quinces and salt');
  expect(existsSync(written)).toBe(false);
  await button(asked, 'Approve').click();
  await expect(replies(page)).toContainText('The poem is in your notes.');
  expect(read(written)).toBe('O quince!');
});

test('a server of 200 tools is added by fields, mended, priced, searched, switched and removed', async ({
  page,
  backend,
}) => {
  const tools = Array.from({ length: 200 }, (_, index) => ({
    name: `${index % 4 === 0 ? 'delete' : 'get'}_record_${index}`,
    description: `Works on record ${index} of the ledger.`,
    inputSchema: { type: 'object', properties: { id: { type: 'string' } } },
  }));
  const folder = folderWith(backend, { 'tools.json': JSON.stringify(tools) });
  const server = card(page, 'ledger');
  const cost = page.getByRole('region', { name: 'Cost per message' });
  // The price has two digits, too few to show what the index adds.
  const tokens = async () => Number((await cost.getByRole('definition').nth(1).innerText()).replace(',', ''));
  const dollars = async () => Number((await cost.getByRole('definition').nth(2).innerText()).slice(1));

  await openForm(page);
  await page.getByRole('radio', { name: 'A program' }).check();
  await field(page, 'Name').fill('ledger');
  await field(page, 'Command').fill(`"${process.execPath}" "${MOCK}" "${folder}"`);
  await button(page, 'Add a variable').click();
  await field(page, 'Name 1').fill('TOKEN');
  await field(page, 'Value 1').fill('a-wrong-token');
  await button(page, 'Review and add').click();
  await expect(approvalCard(page)).toContainText('It gets: TOKEN');
  await expect(approvalCard(page)).not.toContainText(/a-wrong-token|u000a/);
  await button(page, 'Approve').click();
  await expect(server).toContainText('Refused');
  await expect(server).not.toContainText('a-wrong-token');
  await link(page, 'Not now').click();
  const [before, tokensBefore] = [await dollars(), await tokens()];

  await server.getByText('Secrets').click();
  await field(server, 'TOKEN').fill('the-right-token');
  await button(server, 'Save').click();
  await expect(server).toContainText('200 of 200 on');
  await expect(server).toContainText('sent on demand');
  await expect(cost).toContainText('only a short index goes');
  await expect.poll(tokens).toBeGreaterThan(tokensBefore);
  expect(await dollars()).toBeLessThan(before + 0.005);
  expect(read(backend.home, 'tau.toml')).not.toContain('-token');

  await button(server, 'ledger').click();
  await expect(server.getByRole('switch')).toHaveCount(200);
  await page.getByRole('searchbox').fill('LEDGER delete');
  await expect(page.getByRole('switch')).toHaveCount(50);
  await button(server, 'These off').click();
  await expect(server).toContainText('0 of 50 on');
  await page.getByRole('searchbox').clear();
  await expect(server).toContainText('150 of 200 on');

  const starts = () => read(folder, 'heard.log').match(/"start"/g).length;
  const startsBefore = starts();
  await button(server, 'Reconnect').click();
  await expect.poll(starts).toBeGreaterThan(startsBefore);
  await expect(server.getByRole('status')).toHaveText('Connected');

  await button(server, 'Remove').click();
  await button(page.getByRole('dialog'), 'Remove').click();
  await expect(server).toBeHidden();
  await expect.poll(tokens).toBe(tokensBefore);
  await expect.poll(() => read(backend.home, '.env')).not.toContain('the-right-token');
  await expect(page.getByRole('listitem', { name: 'telegram' })).toContainText('Off');
});

test('a script that is pasted as a command keeps its line breaks', async ({ page }) => {
  await openForm(page);
  await page.getByRole('radio', { name: 'A program' }).check();
  await field(page, 'Name').fill('script');
  await field(page, 'Command').fill('no-such-program -e "// a note\nstart()"');
  await button(page, 'Review and add').click();
  await expect(approvalCard(page).getByRole('heading')).toContainText(String.raw`$'// a note\nstart()'`);
});

test.describe('with a server that reports progress', () => {
  const server = `command = ${JSON.stringify(process.execPath)}\nargs = ${JSON.stringify([EVERYTHING])}`;
  test.use({ state: { setUp: true, key: MODEL_KEY, config: `[component.mcp.servers.demo]\n${server}\n` } });

  test('a folded run shows how far its call is', async ({ page, model, backend }) => {
    const slow = { tool: 'demo__trigger-long-running-operation', input: { duration: 600, steps: 3000 } };
    model.script({ steps: [{ tool: 'current_time', input: {} }, slow] });
    await waitForTool(backend, slow.tool);
    await send(page, 'Take your time');
    await button(page, 'Approve').click();

    await expect(replies(page)).toContainText(/Trigger long running operation\s+\d+\/3000/);
    await button(page, 'Stop').click();
    await expect(replies(page)).toContainText(/Checked the time\s+1 failed/);
  });
});
