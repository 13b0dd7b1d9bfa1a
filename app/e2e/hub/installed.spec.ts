import { expect, testInWholeBrowser as test } from '../fixtures.ts';
import { startFrontProxy } from '../front-proxy.ts';
import { button, composer, exchange, ownMessages, replies, says, send } from '../owner.ts';

// The headless shell does not install apps.
test.use({ withServiceWorker: true, signedIn: false, viewport: { width: 390, height: 700 } });

async function install(page, backend, url = backend.url) {
  await page.goto((await backend.pairLink()).replace(backend.url, url));
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  // The code for shares comes last. An outage must not overtake it.
  await expect
    .poll(() => page.evaluate(() => indexedDB.databases()))
    .toContainEqual(expect.objectContaining({ name: 'tau-shares' }));
}

const cachedPaths = (page) =>
  page.evaluate(async () => {
    const lists = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return lists.flat().map(({ url }) => new URL(url).pathname);
  });

test.describe(() => {
  test.use({ ownProcess: true });

  test('the app can be installed, keeps no API answer, and offline says so and keeps the draft', async ({
    page,
    context,
    backend,
    model,
  }) => {
    await install(page, backend);
    const devTools = await context.newCDPSession(page);
    expect(await devTools.send('Page.getAppManifest')).toMatchObject({
      errors: [],
      data: expect.stringContaining('standalone'),
    });
    const { installabilityErrors } = await devTools.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

    await exchange(page, model, 'Hello', 'A private reply.');
    await composer(page).fill('Half a thought');
    const paths = await cachedPaths(page);
    expect(new Set(paths.map((path) => path.split('/')[1]))).toEqual(new Set(['assets']));

    await context.setOffline(true);
    await backend.kill9();
    await expect(page.getByText('You are offline')).toBeVisible();
    await page.reload();
    await expect(page.getByRole('alert')).toContainText('opens by itself');
    await expect(page.getByText('A private reply.')).toBeHidden();

    await backend.restart();
    await context.setOffline(false);
    await expect(composer(page)).toHaveValue('Half a thought');
    await expect(replies(page)).toHaveText('A private reply.');
  });
});

test('after an upgrade the new version loads, but not under the hands of someone who types', async ({
  page,
  backend,
}) => {
  using proxy = await startFrontProxy(backend.url, { older: true });
  const isOlder = () => page.locator('script[src*="index-older"]').count();
  await install(page, backend, proxy.url);
  await composer(page).fill('Half a thought');
  expect(await cachedPaths(page)).toContainEqual(expect.stringContaining('index-older'));

  proxy.upgrade();
  await expect(page.getByText('A new version of tau is ready.')).toBeVisible();
  expect(await isOlder()).toBe(1);

  const reloaded = page.waitForEvent('load');
  await composer(page).blur();
  proxy.upgrade();
  await reloaded;
  expect(await isOlder()).toBe(0);
  await expect(composer(page)).toHaveValue('Half a thought');
  await expect.poll(() => cachedPaths(page)).not.toContainEqual(expect.stringContaining('index-older'));
});

test('when a proxy answers with a login redirect, the app offers sign-in and loses no word', async ({
  page,
  backend,
  model,
}) => {
  using proxy = await startFrontProxy(backend.url);
  await install(page, backend, proxy.url);
  await exchange(page, model, 'Hello', 'Hi.');

  proxy.signOut();
  await send(page, 'Still there?');
  await expect(button(page, 'Sign in again')).toBeVisible();
  await composer(page).fill('Half a thought');
  model.script(says('I am.'));
  await button(page, 'Sign in again').click();
  await button(page, 'Log in').click();

  await expect(replies(page)).toHaveText(['Hi.', 'I am.']);
  await expect(ownMessages(page)).toHaveText(['Hello', 'Still there?']);
  await expect(composer(page)).toHaveValue('Half a thought');
});

test('when the hub lacks the keys of Access, the app says so and loses no word', async ({
  page,
  context,
  backend,
  model,
}) => {
  await install(page, backend);
  await exchange(page, model, 'Hello', 'Hi.');
  const json = { status: 503, code: 'no_access_keys', detail: 'No keys.' };
  await context.route('**/api/**', (route) =>
    route.fulfill({ status: 503, contentType: 'application/problem+json', json }),
  );
  await send(page, 'Still there?');
  const cause = page.getByText('tau cannot reach Cloudflare Access');
  await expect(cause).toBeVisible();
  await page.reload();
  await expect(cause).toBeVisible();

  model.script(says('I am.'));
  await context.unrouteAll();
  await expect(replies(page)).toHaveText(['Hi.', 'I am.']);
  await expect(cause).toBeHidden();
});
