import { expect } from './fixtures.ts';

export const composer = (page) => page.getByRole('textbox', { name: 'Message' });
export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const conversation = (page) => page.getByRole('log');
export const ownMessages = (page) => page.getByRole('article', { name: 'You', exact: true });
export const replies = (page) => page.getByRole('article', { name: 'tau', exact: true });
/** Each reply with what stands under it: its buttons, its model and its cost. */
export const repliesWithFoot = (page) => replies(page).locator('..');
export const approvalCard = (page) => page.getByRole('region', { name: 'Needs your approval' });
export const railLink = (page, name) =>
  page.getByRole('navigation', { name: /^Men[uü]$/ }).getByRole('link', { name });
export const card = (page, name) => page.getByRole('article', { name, exact: true });
export const link = (scope, name) => scope.getByRole('link', { name, exact: true });
export const field = (page, name) => page.getByLabel(name, { exact: true });
export const firings = (scope) => scope.getByRole('list', { name: 'Next runs' }).getByRole('listitem');
export const runs = (page) => page.getByRole('list', { name: 'History' }).getByRole('listitem');
export const step = (scope, name) => scope.getByRole('group', { name });
/** Opens a step, or a run of steps. */
export const unfold = (scope, name) => step(scope, name).locator('summary').first().click();

/** Scripted replies. */
export const says = (text) => ({ steps: [{ text }] });
export const saysAroundHold = (before, after) => ({
  steps: [{ text: before }, { hold: 'middle' }, { text: after }],
});
export const switchesLamp = { steps: [{ tool: 'lamp_set', input: { name: 'desk', on: true } }] };
/** The tier-2 call that both backends have. */
export const createsSub = (input = {}) => ({
  steps: [
    { tool: 'create_sub', input: { name: 'poet', about: 'Writes poems', persona: 'You rhyme.', ...input } },
  ],
});
export const asksSub = { steps: [{ tool: 'ask_sub', input: { name: 'poet', question: 'Go on' } }] };

/** Opens a page or a section that is listed in Settings, as the owner would. On a phone, open the drawer first. */
export async function openSettings(page, name) {
  await railLink(page, 'Settings').click();
  await link(page.getByRole('navigation', { name: 'Settings' }), name).click();
}

export async function newChat(page) {
  await railLink(page, 'New chat').click();
  await expect(ownMessages(page)).toHaveCount(0);
}

export async function send(page, text) {
  await composer(page).fill(text);
  await button(page, 'Send').click();
}

/** Sends a message, and waits until the reply has ended with these words. */
export async function exchange(page, model, text, reply) {
  model.script(says(reply));
  await send(page, text);
  await expect(replies(page).last()).toContainText(reply);
  await expect(button(page, 'Stop')).toBeHidden();
}

/** A turn waits only so long for an MCP server that is starting, and then goes on without its tools. */
export async function waitForTool({ client }, name) {
  await expect.poll(async () => JSON.stringify((await client.GET('/api/tools')).data)).toContain(name);
}

/** A headless browser never hides a tab by itself. */
export function setTabHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

/** The page's unfinished requests under a path, from now on. */
export function openRequests(page, path) {
  const open = new Set();
  page.on('request', (request) => request.url().includes(path) && open.add(request));
  page.on('requestfinished', (request) => open.delete(request));
  page.on('requestfailed', (request) => open.delete(request));
  return open;
}
