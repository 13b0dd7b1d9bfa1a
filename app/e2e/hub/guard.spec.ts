import { expect, MODEL_KEY, test } from '../fixtures.ts';
import {
  approvalCard,
  button,
  card,
  composer,
  exchange,
  field,
  link,
  ownMessages,
  openSettings,
  railLink,
  replies,
  says,
  send,
  switchesLamp,
} from '../owner.ts';
import { addAuthenticator, lockScreen, setUpGuard, unlock } from './passkeys.ts';

const PHONE = { viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true };

test.use({ signedIn: false });

async function openGuardSettings(page) {
  await railLink(page, 'Settings').click();
  await link(page, 'Guard').click();
}

test.describe(() => {
  test.use({ ownProcess: true });

  test('a phone pairs, unlocks and approves a lamp, while the desk that asked stays locked', async ({
    page: desk,
    model,
    backend,
    openDevice,
  }) => {
    await setUpGuard(desk, backend);
    await openGuardSettings(desk);
    await button(desk, 'Add one on another device').click();
    const code = await field(desk, 'Enrolment code').textContent();

    const pairLink = (await backend.pairLink('phone')).replace('127.0.0.1', 'localhost');
    const phone = await openDevice({ ...PHONE, link: pairLink });
    await addAuthenticator(phone);
    await expect(lockScreen(phone)).toBeVisible();
    await phone.getByText('No passkey on this device?').tap();
    await field(phone, 'Enrolment code').fill(pairLink);
    await button(phone, 'Create a passkey').tap();
    await expect(phone.getByRole('alert')).toContainText('That code is wrong');
    await field(phone, 'Enrolment code').fill(` ${code.toLowerCase()} `);
    await button(phone, 'Create a passkey').tap();
    await expect(composer(phone)).toBeVisible();
    await expect(desk.getByRole('list', { name: 'Passkeys' }).getByRole('listitem')).toHaveCount(2);

    model.script(switchesLamp, says('It is on.'));
    await railLink(desk, 'New chat').click();
    await send(desk, 'Light for my secret');
    await expect(approvalCard(desk)).toBeVisible();
    await composer(desk).fill('A secret draft');
    await expect(desk).toHaveTitle('(1) Light for my secret · tau');

    // A hub starts locked, and an approval outlasts it.
    await backend.kill9();
    await backend.restart();
    for (const device of [desk, phone]) {
      await expect(lockScreen(device)).toBeVisible();
      await expect(device).toHaveTitle('tau');
      expect(await device.content()).not.toContain('secret');
    }

    await unlock(phone);
    await button(phone, 'Review').tap();
    await button(phone, 'Approve').tap();
    await expect(approvalCard(phone)).toBeHidden();
    await button(phone, 'Menu').tap();
    await openSettings(phone, 'Devices');
    await expect(card(phone, 'desk')).toContainText(/desk\s*On/);

    await desk.reload();
    await unlock(desk);
    await expect(replies(desk)).toContainText('It is on.');
    await expect(composer(desk)).toHaveValue('A secret draft');
  });
});

test('a replayed assertion, one made for another request, and an unknown finger all reject', async ({
  page,
  backend,
}) => {
  const setRecognised = await setUpGuard(page, backend);
  await openSettings(page, 'Devices');
  const lamp = (name) => page.getByRole('switch', { name });
  const approvalOf = (name) => approvalCard(page).filter({ hasText: `the ${name} lamp` });
  const approve = (name) => button(approvalOf(name), 'Approve').click();

  /** Between the app and the hub: gives the assertion to send in place of the app's, or none to drop the request. */
  let swap;
  await page.route('**/api/approvals/*', (route) => {
    const body = route.request().postDataJSON();
    if (!body.assertion) return route.continue();
    const assertion = swap(body.assertion);
    return assertion ? route.continue({ postData: { ...body, assertion } }) : route.abort();
  });
  async function expectRejected(name) {
    await expect(card(page, name).getByRole('alert')).toContainText('check failed, so this was rejected');
    await expect(approvalOf(name)).toBeHidden();
  }

  let kept;
  swap = (assertion) => (kept = assertion);
  await lamp('desk').click();
  await approve('desk');
  await expect(lamp('desk')).toBeChecked();

  swap = () => kept;
  await lamp('desk').click();
  await approve('desk');
  await expectRejected('desk');

  // The hub never gets this one, so it is unused, and its own request still waits.
  swap = (assertion) => void (kept = assertion);
  await lamp('desk').click();
  await approve('desk');
  await expect(approvalCard(page).getByRole('alert')).toContainText('did not answer');
  swap = () => kept;
  await lamp('hall').click();
  await approve('hall');
  await expectRejected('hall');

  await setRecognised(false);
  await approve('desk');
  await expectRejected('desk');

  await page.reload();
  await expect(lamp('desk')).toBeChecked();
  await expect(lamp('hall')).not.toBeChecked();
  await expect(page).toHaveTitle('Devices · tau');
});

test('one passkey approves what is ticked on a card, from the list of waiting approvals', async ({
  page,
  model,
  backend,
}) => {
  await setUpGuard(page, backend);
  const turnOn = (name) => ({ tool: 'lamp_set', input: { name, on: true } });
  model.script({ steps: ['desk', 'hall'].map(turnOn) }, says('Done.'));
  await send(page, 'Lamps on');
  await page.getByRole('checkbox', { name: 'Turn the hall lamp on' }).uncheck();

  await openSettings(page, 'Devices');
  await button(page, 'Review').click();
  const challenges = [];
  page.on('request', (request) => request.url().endsWith('/challenges') && challenges.push(request));
  await button(page, 'Approve').click();

  await expect(page.getByRole('switch', { name: 'desk' })).toBeChecked();
  await expect(page).toHaveTitle('Devices · tau');
  await expect(page.getByRole('switch', { name: 'hall' })).not.toBeChecked();
  await expect(page.locator('body')).not.toBeFocused();
  expect(challenges).toHaveLength(1);
});

test('the app unlocks the terminal, and locking rejects what waits and loses no word', async ({
  page,
  model,
  backend,
}) => {
  await setUpGuard(page, backend);
  model.script(switchesLamp);
  const reported = page.waitForRequest('**/api/guard/activity');
  await send(page, 'Lamp on');
  await reported;
  await expect(approvalCard(page)).toBeVisible();

  await openGuardSettings(page);
  await expect(page.getByLabel('minutes without activity')).toHaveValue('10');
  await button(page, 'Unlock the terminal').click();
  await expect(page.getByText('The terminal is unlocked.')).toBeVisible();
  await button(page, 'Lock now').click();
  await unlock(page);
  await expect(page.getByText('The terminal is locked.')).toBeVisible();
  await railLink(page, 'Lamp on').click();
  await expect(replies(page).getByRole('group')).toContainText('Rejected');

  // The page hears nothing of the next lock until it sends.
  const news = /\/api\/(live|guard\/activity|sessions|approvals|inbox)/;
  await railLink(page, 'New chat').click();
  await page.route(news, (route) => route.abort());
  await backend.tau('guard', 'lock');
  await send(page, 'Sent into the lock');
  await expect(lockScreen(page)).toBeVisible();
  await page.unroute(news);
  model.script(says('Got it.'));
  await unlock(page);
  await expect(replies(page)).toContainText('Got it.');
  await expect(ownMessages(page)).toHaveText([/Sent into the lock/]);
});

test('a device that is cut off from the hub hides the chat on time', async ({ page, model, backend }) => {
  await page.clock.install();
  await setUpGuard(page, backend);
  await exchange(page, model, 'My secret', 'Kept.');
  await page.route('**/api/**', (route) => route.abort());
  await page.clock.fastForward('11:00');
  await expect(lockScreen(page)).toBeVisible();
  expect(await page.content()).not.toContain('secret');
});

test.describe('with a short idle time', () => {
  test.use({ state: { setUp: true, key: MODEL_KEY, config: '[component.guard]\nidle_minutes = 0.02\n' } });

  test('an open tab does not keep its device unlocked', async ({ page, backend }) => {
    await setUpGuard(page, backend);
    await expect(lockScreen(page)).toBeVisible();

    await backend.tau('guard', 'forget');
    await page.evaluate(() => dispatchEvent(new Event('focus')));
    await expect(composer(page)).toBeVisible();
  });
});
