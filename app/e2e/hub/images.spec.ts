import { createRequire } from 'node:module';
import { expect, MODEL_KEY, test } from '../fixtures.ts';
import { button, link, replies, says, send, waitForTool } from '../owner.ts';

const server = createRequire(import.meta.url).resolve(
  '@modelcontextprotocol/server-everything/dist/index.js',
);
const config = `[component.mcp.servers.everything]
command = ${JSON.stringify(process.execPath)}
args = [${JSON.stringify(server)}]
tiers = { get-tiny-image = 0 }
`;
const tool = 'everything__get-tiny-image';
const name = `${tool}-1.png`;

test.use({ ownProcess: true, state: { setUp: true, key: MODEL_KEY, config } });

test("a server's image reaches the model and the card, and can be enlarged and saved", async ({
  page,
  model,
  backend,
}) => {
  await waitForTool(backend, tool);
  model.script({ steps: [{ tool, input: {} }] }, says('That is the logo.'));
  await send(page, 'Show me the tiny image');
  await expect(replies(page)).toContainText('That is the logo.');
  expect(model.requests[1].body.messages.at(-1).content[0].content[1].source.media_type).toBe('image/png');
  await expect(page.getByRole('img', { name })).toHaveJSProperty('naturalWidth', 20);

  await page.reload();
  await button(page, `Enlarge ${name}`).click();
  const viewer = page.getByRole('dialog', { name });
  await expect(viewer.getByRole('img', { name })).toHaveJSProperty('naturalWidth', 20);
  const [download] = await Promise.all([page.waitForEvent('download'), link(viewer, 'Download').click()]);
  expect([download.suggestedFilename(), await download.failure()]).toEqual([name, null]);
  await page.keyboard.press('Escape');
  await expect(button(page, `Enlarge ${name}`)).toBeFocused();
});
