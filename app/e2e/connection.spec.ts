import { test as base, expect } from './fixtures.ts';
import {
  button,
  composer,
  exchange,
  openRequests,
  ownMessages,
  railLink,
  replies,
  says,
  saysAroundHold,
  send,
  setTabHidden,
} from './owner.ts';
import { startStallingProxy } from './stalling-proxy.ts';

const test = base.extend({
  /** Leaves the page with half a reply, on a connection that has gone silent, of a turn that has ended. */
  async stallMidReply({ page, model, backend }, use) {
    const proxy = await startStallingProxy(backend.url);
    await page.clock.install();
    await backend.signIn(page, proxy.url);
    await expect(composer(page)).toBeVisible();
    await use(async () => {
      model.script(saysAroundHold('The first half', ' and the second.'));
      await send(page, 'Hello');
      await expect(replies(page)).toHaveText('The first half');
      expect(proxy.stall()).toBe(1);
      model.release('middle');
      const session = async () => (await backend.client.GET('/api/sessions')).data.sessions[0];
      await expect.poll(session).not.toHaveProperty('running_turn');
      await expect(replies(page)).toHaveText('The first half');
    });
    proxy.close();
  },
});

test.describe(() => {
  // A sign-in holds for one port, and a page at the backend's own port would take it before the proxy's did.
  test.use({ signedIn: false });

  test('after a stall, a tab that returns shows the reply whole and once', async ({
    page,
    stallMidReply,
  }) => {
    // With the clock stopped, no timeout can be what rescues it. A jump would time out what the page is still loading.
    const now = Date.now();
    await page.clock.setFixedTime(now);
    await page.clock.pauseAt(now);
    await stallMidReply();
    await setTabHidden(page, true);
    await setTabHidden(page, false);

    await expect(replies(page)).toHaveText(['The first half and the second.']);
    await expect(button(page, 'Stop')).toBeHidden();
  });

  test('a tab that stays in view notices a stall by its silence @one-backend', async ({
    page,
    stallMidReply,
  }) => {
    await stallMidReply();
    await page.clock.fastForward(30_000);

    await expect(replies(page)).toHaveText(['The first half and the second.']);
  });
});

test('a hidden tab holds no connection', async ({ page, model, backend }) => {
  // A request of the earlier page that is cut off would never be reported as ended.
  await page.goto('about:blank');
  const open = openRequests(page, '/api/');
  await page.goto(backend.appUrl);
  model.script(saysAroundHold('One', ' two.'));
  await send(page, 'Count');
  await expect(replies(page)).toHaveText('One');
  expect(open.size).toBeGreaterThan(0);

  await setTabHidden(page, true);
  await expect.poll(() => open.size).toBe(0);
});

test.describe(() => {
  test.use({ ownProcess: true });

  test('a reply that a crash cut off is written again in its place', async ({ page, model, backend }) => {
    model.script(saysAroundHold('A first try', ''), says('A second try.'));
    await send(page, 'Hello');
    await expect(replies(page)).toHaveText('A first try');

    await backend.kill9();
    await expect(page.getByText('tau is out of reach')).toBeVisible();
    await backend.restart();

    await expect(replies(page)).toContainText('A second try.');
    await expect(replies(page)).not.toContainText('A first try');
    await expect(page.getByText('tau is out of reach')).toBeHidden();
  });

  test('a message sent while the backend is down goes out when it is back @one-backend', async ({
    page,
    model,
    backend,
  }) => {
    // The transcript's code comes just after the composer, and must be here before the backend goes.
    await exchange(page, model, 'Hello', 'Hi.');
    await page.getByRole('navigation').getByRole('link', { name: 'New chat' }).click();
    await expect(replies(page)).toHaveCount(0);
    await backend.kill9();
    await send(page, 'Are you there?');
    await expect(page.getByRole('alert')).toContainText('Not sent yet');

    model.script(says('I am.'));
    await backend.restart();
    await expect(replies(page)).toHaveText('I am.');
    await expect(ownMessages(page)).toHaveText(['Are you there?']);
  });
});

test('a reload in the middle of a send neither loses nor repeats the message @one-backend', async ({
  page,
  model,
}) => {
  const stored = Promise.withResolvers();
  // The backend gets the message, and the page never hears of it.
  await page.route('**/api/turns', async (route) => stored.resolve(await route.fetch()), { times: 1 });
  model.script(says('Got it.'));
  await send(page, 'Only once');
  expect((await stored.promise).status()).toBe(200);

  await page.reload();
  await expect(replies(page)).toHaveText('Got it.');
  await expect(ownMessages(page)).toHaveText(['Only once']);
  await expect(railLink(page, 'Only once')).toHaveCount(1);
  expect(model.requests).toHaveLength(1);
});

test('a message that meets a turn from elsewhere returns to the composer @one-backend', async ({
  page,
  model,
  backend,
}) => {
  await exchange(page, model, 'Shared', 'One.');
  await setTabHidden(page, true);
  model.script(saysAroundHold('Two', '.'));
  const body = { text: 'From the phone', session: page.url().split('/').at(-1) };
  const { data: stream } = await backend.client.POST('/api/turns', { body, parseAs: 'stream' });
  await stream.cancel();
  await model.held('middle');

  await send(page, 'From the desk');
  await expect(page.getByRole('alert')).toContainText('already answering');
  await expect(composer(page)).toHaveValue('From the desk');
  await expect(ownMessages(page)).toHaveText(['Shared', 'From the phone']);
});
