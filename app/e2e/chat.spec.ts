import { expect, MODEL_KEY, test } from './fixtures.ts';
import {
  button,
  composer,
  conversation,
  exchange,
  newChat,
  ownMessages,
  railLink,
  replies,
  says,
  saysAroundHold,
  send,
} from './owner.ts';

test('the composer sends what it should, and keeps the rest @one-backend', async ({ page, model }) => {
  await test.step('Enter sends, but not with Shift or when it confirms a composition', async () => {
    await composer(page).fill('にほん');
    await composer(page).dispatchEvent('keydown', { key: 'Enter', isComposing: true });
    await composer(page).dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
    await composer(page).press('Shift+Enter');
    await expect(composer(page)).toHaveValue('にほん\n');

    model.script(says('Hello.'));
    await page.keyboard.type('go');
    await composer(page).press('Enter');
    await expect(replies(page)).toHaveText('Hello.');
    await expect(ownMessages(page)).toHaveText(['にほん\ngo']);
    await expect(composer(page)).toBeFocused();
  });

  await test.step('each chat keeps its own draft through a reload', async () => {
    await newChat(page);
    await exchange(page, model, 'First chat', 'Hello.');
    await composer(page).fill('half a thought');
    await railLink(page, 'New chat').click();
    await expect(composer(page)).toHaveValue('');
    await composer(page).fill('another\none');

    await page.reload();
    await expect(composer(page)).toHaveValue('another\none');
    await railLink(page, 'First chat').click();
    await expect(composer(page)).toHaveValue('half a thought');
  });

  await test.step('a message past the limit returns to the composer', async () => {
    await newChat(page);
    const text = 'word '.repeat(40_001);
    await send(page, text);

    await expect(page.getByRole('alert')).toContainText('200,000 characters');
    await expect(composer(page)).toHaveValue(text.trim());
  });
});

test(
  'a screen reader hears a reply once, when it has ended',
  { tag: '@one-backend' },
  async ({ page, model }) => {
    const status = page.getByRole('status').filter({ hasText: /answering|ended/ });
    const spoken = page.locator(
      ':is([aria-live], [role=status], [role=alert], [role=log]):not([aria-live=off])',
    );
    await page.evaluate(() => {
      window.heard = [];
      Element.prototype.ariaNotify = (text) => window.heard.push(text);
    });
    model.script(saysAroundHold('Roses', ' are **red**.'));
    await send(page, 'A poem');
    await expect(replies(page)).toContainText('Roses');
    await expect(status).toHaveText('tau is answering');
    await expect(replies(page)).toHaveAttribute('aria-busy', 'true');
    // In a live region, each piece would have the reply read out again.
    await expect(spoken.filter({ hasText: 'Roses' })).toHaveCount(0);

    model.release('middle');
    await expect(status).toHaveText('The reply has ended');
    await expect(replies(page)).toHaveAttribute('aria-busy', 'false');
    expect((await page.getByRole('main').ariaSnapshot()).match(/Roses are/g)).toHaveLength(1);
    expect(await page.evaluate(() => window.heard)).toEqual(['Roses are red.']);

    await page.clock.install();
    await page.evaluate(() => delete Element.prototype.ariaNotify);
    await page.clock.pauseAt(Date.now() + 60_000);
    model.script(says('Violets are **blue**.'));
    await send(page, 'Go on');
    await expect(spoken.filter({ hasText: /Roses|Violets/ })).toHaveText(['Violets are blue.']);
    await page.clock.runFor(3000);
    await expect(page.getByText('Violets are blue.')).toHaveCount(1);
  },
);

test('Stop after a reload ends the request, and no text lands in another chat', async ({ page, model }) => {
  await exchange(page, model, 'Other chat', 'Other reply.');
  await railLink(page, 'New chat').click();
  model.script(saysAroundHold('Once upon', ' a time'));
  await send(page, 'Tell a story');
  await expect(replies(page)).toHaveText('Once upon');

  await page.reload();
  await expect(replies(page)).toHaveText('Once upon');
  await expect(railLink(page, 'Tell a story')).toContainText('tau is answering');
  await button(page, 'Stop').click();
  await railLink(page, 'Other chat').click();

  expect(await model.requests.at(-1).closed).toBe('aborted');
  await expect(railLink(page, 'Tell a story')).toHaveText('Tell a story');
  await expect(replies(page)).toHaveText(['Other reply.']);
  await railLink(page, 'Tell a story').click();
  await expect(replies(page)).toHaveText(/^Once upon\s*Stopped\.\s*$/);
});

test('a reply arrives without taking the owner by surprise @one-backend', async ({ page, model }) => {
  await test.step('a busy provider shows as a wait, and the reply follows', async () => {
    model.script({ status: 429, retry_after: 1 }, { steps: [{ hold: 'again' }, { text: 'At last.' }] });
    await send(page, 'Hello');

    await expect(replies(page)).toContainText('Trying again in');
    model.release('again');
    await expect(replies(page)).toHaveText('At last.');
  });

  await test.step('the view follows a reply only from the bottom', async () => {
    await newChat(page);
    const lines = (from) => Array.from({ length: 60 }, (_, index) => `Line ${from + index}.\n\n`).join('');
    model.script(saysAroundHold(lines(1), lines(61)));
    await send(page, 'Many lines');
    await expect(page.getByText('Line 60.')).toBeInViewport();

    await page.getByText('Line 1.').scrollIntoViewIfNeeded();
    await expect(button(page, 'Go to the latest')).toBeVisible();
    model.release('middle');
    await expect(button(page, 'Copy reply')).toBeAttached();
    await expect(page.getByText('Line 1.')).toBeInViewport();

    await button(page, 'Go to the latest').click();
    await expect(page.getByText('Line 120.')).toBeInViewport();
  });
});

test('a turn from another device appears in the open chat', async ({ page, model, openDevice }) => {
  await exchange(page, model, 'Shared', 'One.');
  const phone = await openDevice();
  await railLink(phone, 'Shared').click();
  await expect(replies(phone)).toHaveText('One.');
  await exchange(phone, model, 'More', 'Two.');

  await expect(replies(page)).toHaveText(['One.', 'Two.']);
  await expect(ownMessages(page)).toHaveText(['Shared', 'More']);
});

test('earlier messages and older chats load on demand @one-backend', async ({ page, model, backend }) => {
  async function turn(text, session?) {
    model.script(says('Noted.'));
    const { data } = await backend.client.POST('/api/turns', { body: { text, session }, parseAs: 'text' });
    return JSON.parse(data.split('\n')[0]).session;
  }
  const session = await turn('Long 1');
  for (let count = 2; count <= 35; count++) await turn(`Long ${count}`, session);
  for (let count = 1; count <= 50; count++) await turn(`Short ${count}`);

  await page.reload();
  await button(page, 'Show older chats').click();
  await railLink(page, 'Long 1').click();
  await expect(ownMessages(page).last()).toHaveText('Long 35');
  // Of the 30 that were fetched, those far from the screen are not drawn.
  await expect(async () => {
    await button(page, 'Show earlier messages').scrollIntoViewIfNeeded();
    await expect(ownMessages(page).first()).toHaveText('Long 6', { timeout: 1000 });
  }).toPass();
  await button(page, 'Show earlier messages').click();

  await expect(ownMessages(page).first()).toHaveText('Long 1');
  await expect(conversation(page).getByText('Long 6', { exact: true })).toBeInViewport();
});

test('an address that names no chat or page says so', { tag: '@one-backend' }, async ({ page, backend }) => {
  await page.goto(`${backend.appUrl}#/s/s_0000000000000000`);
  await expect(page.getByRole('alert')).toHaveText('This chat does not exist.');
  await page.goto(`${backend.appUrl}#/nowhere`);
  await expect(page.getByRole('alert')).toHaveText('This tau has no such page.');
});

test.describe('with a wrong key', () => {
  test.use({ state: { setUp: true, key: 'sk-wrong-0123456789' } });

  test('the message is kept, and Retry works once Settings has the right one', async ({ page, model }) => {
    await send(page, 'Hello');
    await expect(conversation(page).getByRole('alert')).toContainText(/key/);
    await page.getByRole('link', { name: 'Open Settings' }).click();

    model.script(says('OK'), says('Hello at last.'));
    await page.getByLabel('API key', { exact: true }).fill(MODEL_KEY);
    await button(page, 'Save').click();
    await expect(page.getByText('Saved', { exact: true })).toBeVisible();
    await page.goBack();
    await button(page, 'Retry').click();

    await expect(replies(page).last()).toHaveText('Hello at last.');
    await expect(ownMessages(page)).toHaveText(['Hello']);
    await expect(button(page, 'Retry')).toBeHidden();
  });
});
