import { startControlPage, startListener } from './listener.ts';
import { newChat } from './owner.ts';
import { expect, testIsolated, widget } from './widget-fixtures.ts';
import { hiddenFrameProbe, probePage, probes } from './widget-probes.ts';

const test = testIsolated.extend({
  /**
   * The control starts after the widget's attempt and has a page to load first. By the time that it reaches
   * its listener, the widget's attempt would have reached the other.
   */
  async expectControlToReach({ browser }, use) {
    // Its listeners stay, or a navigation that one of them still owes an answer would end on an error page.
    await using stack = new AsyncDisposableStack();
    const context = stack.use(await browser.newContext());
    const page = await context.newPage();
    await use(async (probe) => {
      const listener = stack.use(await startListener());
      const control = stack.use(await startControlPage(probePage(probe, listener)));
      await page.goto(control.url);
      await page.frameLocator('iframe').getByRole('button').click({ noWaitAfter: true });
      await expect.poll(() => listener.contacts).not.toEqual([]);
    });
  },
});

/** Each backend sends the headers itself, so each is tried with these. The rest would only test the bundle twice. */
const onEveryBackend = [
  'fetch',
  'a remote image',
  'a remote script',
  'a form',
  'navigating itself',
  'cookies',
];

const others = Object.keys(probes).filter((name) => !onEveryBackend.includes(name));

for (const [kind, names, tag] of [
  ['what the headers forbid', onEveryBackend, []],
  ['any other way out', others, '@one-backend'],
]) {
  test(
    `a widget gets nowhere with ${kind}`,
    { tag },
    async ({ page, context, drawWidgets, expectControlToReach }) => {
      test.slow();
      await using listener = await startListener();
      const { card, content } = widget(page, 'Probe');

      for (const name of names) {
        await test.step(name, async () => {
          const probe = probes[name];
          await drawWidgets({ Probe: probePage(probe, listener) });
          await content.getByRole('button').click();
          if (probe.ends === 'left') await expect(card).toContainText('tried to leave its page');
          else await expect(content.locator('output')).toHaveText(probe.ends);
          await expectControlToReach(probe);

          expect(listener.contacts).toEqual([]);
          expect(context.pages()).toEqual([page]);
          await expect(card).toBeVisible();
          await newChat(page);
        });
      }
    },
  );
}

test('the header stops WebRTC in a hidden child frame, where nothing was deleted', async ({
  page,
  context,
  drawWidgets,
  expectControlToReach,
}) => {
  await using listener = await startListener();
  await drawWidgets({ Probe: probePage(hiddenFrameProbe, listener) });
  const probe = widget(page, 'Probe').content.getByRole('button');
  await probe.waitFor();
  // Chromium ends the widget's process. Playwright then gives up on the whole page, so ask the page directly.
  const devtools = await context.newCDPSession(page);
  const pageText = async () =>
    (await devtools.send('Runtime.evaluate', { expression: 'document.body.innerText' })).result.value;

  const crashed = page.waitForEvent('crash');
  // The click may not live to report back.
  await Promise.allSettled([probe.click()]);
  await crashed;
  await expectControlToReach(hiddenFrameProbe);

  expect(listener.contacts).toEqual([]);
  await expect.poll(pageText).toContain('stopped responding');
});
