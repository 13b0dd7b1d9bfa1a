import { createECDH, randomBytes } from 'node:crypto';
import { expect, testInWholeBrowser as test } from '../fixtures.ts';
import { approvalCard, button, conversation, exchange, link, railLink } from '../owner.ts';

test.use({ withServiceWorker: true, permissions: ['notifications'] });

/** Chromium would subscribe at Google. This stands in for that one step. */
function subscribeLocally(address) {
  let current = null;
  const subscription = { ...address, toJSON: () => address, unsubscribe: async () => !(current = null) };
  PushManager.prototype.getSubscription = async () => current;
  PushManager.prototype.subscribe = async () => (current = subscription);
}

test('the owner turns notifications on and off, and a push opens its place', async ({
  page,
  model,
  backend,
}) => {
  const context = page.context();
  await exchange(page, model, 'Hello', 'Good morning.');
  const session = page.url().split('/').at(-1);

  // Nothing that causes a push may happen while this address is stored.
  const keys = {
    p256dh: createECDH('prime256v1').generateKeys('base64url'),
    auth: randomBytes(16).toString('base64url'),
  };
  await page.evaluate(subscribeLocally, { endpoint: 'https://fcm.googleapis.com/fcm/send/test', keys });
  await railLink(page, 'Settings').click();
  await link(page, 'Notifications').click();
  await button(page, 'Turn on').click();
  await expect(page.getByText('Private text is hidden')).toBeVisible();
  await button(page, 'Show text').click();
  await button(approvalCard(page), 'Approve').click();
  await expect(page.getByText('Private text is shown')).toBeVisible();
  await button(page, 'Turn off').click();
  await expect(page.getByText('Notifications are off for this device')).toBeVisible();

  const cdp = await context.newCDPSession(page);
  const registered = new Promise((resolve) =>
    cdp.on('ServiceWorker.workerRegistrationUpdated', ({ registrations: [one] }) => one && resolve(one)),
  );
  await cdp.send('ServiceWorker.enable');
  const { registrationId } = await registered;
  const [worker] = context.serviceWorkers();
  // Asking for the list while Chromium is still drawing one makes it forget that one.
  await worker.evaluate(() => {
    const show = self.registration.showNotification.bind(self.registration);
    self.registration.showNotification = (...given) => show(...given).then(() => self.onShown());
  });

  async function pushAndClick(message) {
    await worker.evaluate(() => void (self.shown = new Promise((resolve) => (self.onShown = resolve))));
    const data = JSON.stringify(message);
    await cdp.send('ServiceWorker.deliverPushMessage', { origin: backend.url, registrationId, data });
    return worker.evaluate(async () => {
      await self.shown;
      const [notification] = await self.registration.getNotifications();
      // No tool can tap the system's own notification. A made-up event may neither wait nor take the focus.
      const click = new NotificationEvent('notificationclick', { notification });
      self.dispatchEvent(Object.assign(click, { waitUntil: (work) => work.catch(() => undefined) }));
      const { title, body, actions } = notification;
      return { title, body, actions };
    });
  }

  const title = 'tau is waiting for your approval';
  expect(await pushAndClick({ cause: 'approval', title, session })).toEqual({ title, body: '', actions: [] });
  await expect(conversation(page)).toContainText('Good morning.');
  const item = { title: 'Something new is in your inbox', body: '<b>Tea</b>' };
  expect(await pushAndClick({ cause: 'inbox', ...item })).toMatchObject(item);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Inbox');
});
