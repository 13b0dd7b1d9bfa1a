/**
 * A browser context that serves one test after another. Fetching and compiling the app is half of a short test's
 * work, so the cache and the renderer are kept. Each test gets new tabs, and no cookie or stored value.
 */
export function warmContext(browser) {
  let kept;

  async function create() {
    const context = await browser.newContext();
    // A renderer ends with its last tab.
    const keeper = await context.newPage();
    const realTimer = await keeper.evaluateHandle(() => setTimeout);
    return { context, keeper, realTimer, devTools: await context.newCDPSession(keeper), origins: new Set() };
  }

  return async function lend(use) {
    const { context, keeper, realTimer, devTools, origins } = (kept ??= await create());
    for (const origin of origins)
      await devTools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' });
    origins.clear();
    await context.clearCookies();
    context.on(
      'request',
      (request) => request.isNavigationRequest() && origins.add(new URL(request.url()).origin),
    );

    await use(context);

    for (const event of ['request', 'console']) context.removeAllListeners(event);
    await context.unrouteAll({ behavior: 'ignoreErrors' });
    await Promise.all(context.pages().map((page) => page !== keeper && page.close()));
    await context.clearPermissions();
    await context.setOffline(false);
    // A fake clock cannot be taken out again.
    if (await realTimer.evaluate((timer) => timer === setTimeout)) return;
    kept = undefined;
    await context.close();
  };
}
