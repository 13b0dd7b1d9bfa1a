import { startCalendar } from '../../../hub/components/mcp/sign-in/service.fixture.ts';
import { expect, test } from '../fixtures.ts';
import { button, card, field, link, openSettings, railLink, replies, says, send } from '../owner.ts';

let calendar;
test.use({ ownProcess: true });

test.beforeEach(async () => (calendar = await startCalendar()));
test.afterEach(() => calendar.close());

test('a server behind an OAuth provider is signed in to, and outlasts its token and a restart', async ({
  page,
  model,
  backend,
}) => {
  async function ask(answer) {
    model.script({ steps: [{ tool: 'server__list_events', input: {} }] }, says(answer));
    await send(page, 'What is on my calendar?');
    await expect(replies(page).last()).toContainText(answer);
    // A turn that a kill cuts off is run again, and would take the next scripted reply.
    await expect(button(page, 'Stop')).toBeHidden();
    return JSON.stringify(model.requests.at(-1).body.messages.at(-1));
  }

  await openSettings(page, 'Toolbox');
  await link(page, 'Add an MCP server').click();
  await field(page, 'Address or JSON').fill(calendar.url);
  await button(page, 'Review and add').click();
  await button(page, 'Approve').click();
  await button(page, 'Sign in').click();
  await link(page, 'Allow').click();
  await expect(card(page, 'server').getByRole('status')).toHaveText('Connected');
  await button(page, 'Allow 1 tool without asking').click();
  await button(page, 'Approve').click();
  await expect(page).toHaveURL(/#\/toolbox$/);

  await railLink(page, 'New chat').click();
  expect(await ask('The dentist.')).toContain('Dentist at nine');
  await calendar.expire();
  expect(await ask('Still the dentist.')).toContain('Dentist at nine');
  await backend.kill9();
  await calendar.expire();
  await backend.restart();
  await page.reload();
  expect(await ask('The dentist again.')).toContain('Dentist at nine');
  expect(calendar.grantTypes).toEqual(['authorization_code', 'refresh_token', 'refresh_token']);

  await calendar.withdraw();
  await ask('I cannot see it.');
  const chat = page.url();
  await expect(card(page, 'server')).toContainText('Your sign-in to server has expired.');
  await button(page, 'Sign in').click();
  await link(page, 'Allow').click();
  await expect(page.getByText('You are signed in to server now.')).toBeVisible();
  await expect(page).toHaveURL(chat);
});
