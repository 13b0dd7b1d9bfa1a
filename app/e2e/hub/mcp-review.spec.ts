import { join } from 'node:path';
import { packageRoot } from '../../../hub/server/package-root.ts';
import { expect, test } from '../fixtures.ts';
import { approvalCard, button, card, field, link, openSettings } from '../owner.ts';

const FILESYSTEM = join(packageRoot, 'node_modules/@modelcontextprotocol/server-filesystem/dist/index.js');

test.use({ ownProcess: true });

test('a new server shows its tools, and one approval lowers those that stay ticked', async ({
  page,
  backend,
}) => {
  const box = (name) => page.getByRole('checkbox', { name, exact: true });
  const files = { command: process.execPath, args: [FILESYSTEM, backend.home] };
  await openSettings(page, 'Toolbox');
  await link(page, 'Add an MCP server').click();
  await field(page, 'Address or JSON').fill(JSON.stringify({ mcpServers: { files } }));
  await button(page, 'Review and add').click();
  await button(page, 'Approve').click();

  const reads = page.getByRole('group', { name: 'The server says that these only read' });
  await expect(reads).toContainText('the server’s own claim');
  await expect(box('read_text_file')).toBeChecked();
  await expect(box('write_file')).not.toBeChecked();
  await box('read_media_file').uncheck();
  await box('create_directory').check();
  await page.getByRole('button', { name: /^Allow \d+ tools without asking$/ }).click();
  await expect(approvalCard(page)).toContainText('Tier 1: files__create_directory');
  await button(page, 'Approve').click();

  await expect(card(page, 'files')).toContainText('1 tool claims to only read, and still asks.');
  await link(card(page, 'files'), 'Review tools').click();
  await expect(reads.getByRole('checkbox')).toHaveCount(1);
  const decided = page.getByRole('region', { name: 'Already decided' });
  await expect(decided).toContainText(/read_text_file\s*Runs without asking/);
  await expect(decided).not.toContainText('write_file');
});
