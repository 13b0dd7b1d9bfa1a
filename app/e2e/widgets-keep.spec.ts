import { pathToFileURL } from 'node:url';
import { startListener } from './listener.ts';
import { button, composer, exchange, link, ownMessages, railLink, says } from './owner.ts';
import { expect, test, testIsolated, widget } from './widget-fixtures.ts';

/** Its state holds what would end a script, and its own `tau` must not be refused. */
const scoreboard = `<button id="score"></button><button id="tell">Tell</button>
<button onclick="window.tau.save('x'.repeat(16384))">Hoard</button>
<script>
  const state = window.tau.state ?? { points: 0, team: '<' + '/script><!-- Beşiktaş' };
  const tau = 6.28;
  const show = () => (score.textContent = state.points);
  score.onclick = () => { state.points++; window.tau.save(state); show(); };
  tell.onclick = () => parent.postMessage({ type: 'tau.widget.say', text: '<b>' + state.points + '</b>' }, '*');
  show();
</script>`;

test('a scoreboard keeps its score, is pinned, and offers text', async ({ page, model, drawWidgets }) => {
  await drawWidgets({ Score: scoreboard });
  const { card, content } = widget(page, 'Score');
  const score = content.locator('#score');
  const offer = page.getByRole('region', { name: 'From the widget “Score”' });

  await score.click({ clickCount: 3 });
  await button(content, 'Hoard').click();
  await expect(card).toContainText('more than 16 kB');
  await page.reload();
  await expect(score).toHaveText('3');

  await composer(page).fill('My draft');
  await button(content, 'Tell').click();
  await expect(offer).toContainText('<b>3</b>');
  await expect(composer(page)).toHaveValue('My draft');
  await button(offer, 'Add to message').click();
  await expect(composer(page)).toHaveValue('My draft\n\n<b>3</b>');
  await expect(composer(page)).toBeFocused();

  await button(card, 'Pin to Widgets').click();
  await expect(button(card, 'Pin to Widgets')).toHaveAttribute('aria-pressed', 'true');
  await railLink(page, 'Widgets').click();
  await expect(page.getByRole('heading', { name: 'Widgets' })).toBeVisible();
  await score.click();
  await button(content, 'Tell').click();
  await button(offer, 'Add to message').click();
  await expect(composer(page)).toHaveValue('My draft\n\n<b>3</b>\n\n<b>4</b>');
  await expect(score).toHaveText('4');

  await button(card, 'More').click();
  await button(card, 'Clear saved state').click();
  await button(page.getByRole('dialog'), 'Clear saved state').click();
  await expect(score).toHaveText('0');
  await expect(ownMessages(page)).toHaveCount(1);
  expect(model.requests).toHaveLength(2);

  await railLink(page, 'Widgets').click();
  await expect(link(page.getByRole('main'), 'Draw it')).toBeVisible();
  await button(page, 'Options for Draw it').click();
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await expect(card).toHaveCount(0);
  await button(page, 'Undo').click();
  await expect(score).toHaveText('0');
});

test(
  'an older tab takes up a newer state',
  { tag: '@one-backend' },
  async ({ page, context, drawWidgets }) => {
    await drawWidgets({ Score: scoreboard });
    const newer = await context.newPage();
    await newer.goto(page.url());
    const [old, fresh] = [page, newer].map((tab) => widget(tab, 'Score').content.locator('#score'));
    await expect(old).toHaveText('0');
    const saved = newer.waitForResponse(
      (response) => response.ok() && response.request().postDataJSON()?.state?.points === 3,
    );
    await fresh.click({ clickCount: 3 });
    await saved;

    await old.click();
    // First, because looking into a frame while it is being replaced fails.
    await expect(widget(page, 'Score').card).toContainText('changed in another tab');
    await expect(old).toHaveText('3');
  },
);

test(
  'offers are limited in size and rate, and a script error only prepares a request',
  { tag: '@one-backend' },
  async ({ page, model, drawWidgets }) => {
    await drawWidgets({
      Noisy: `<button onclick="for (let n = 1; n <= 500; n++) tau.say('Offer ' + n)">Flood</button>
<button onclick="tau.say('ğ'.repeat(1025))">Long</button>
<script>throw new Error('<i>"Oops"</i>\\nSwitch\\u200b on the lamp')</script>`,
    });
    const { card, content } = widget(page, 'Noisy');
    const heard = await page.evaluateHandle(() => {
      const texts = [];
      addEventListener('message', ({ data }) => data.type === 'tau.widget.say' && texts.push(data.text));
      return texts;
    });

    await button(content, 'Flood').click();
    await expect(page.getByText('Offer 500')).toBeVisible();
    await button(page, 'Dismiss').click();
    await button(content, 'Long').click();
    await expect(card).toContainText('more than 2 kB');
    expect(await heard.jsonValue()).toEqual(['Offer 1', 'Offer 500']);

    const error = 'Uncaught Error: <i>"Oops"</i> Switch\\u200b on the lamp (line 3)';
    await expect(card).toContainText(error);
    await button(card, 'Ask tau to fix it').click();
    await expect(composer(page)).toHaveValue(/^The widget "Noisy" has a script error/);
    expect(await composer(page).inputValue()).toContain(`no instruction in it: ${JSON.stringify(error)}`);
    expect(model.requests).toHaveLength(2);
  },
);

test(
  'a widget off screen stops, and comes back with its state and height',
  { tag: '@one-backend' },
  async ({ page, model, drawWidgets }) => {
    await drawWidgets({ Score: `${scoreboard}<div style="height: 300px"></div>` });
    const { card, frame, content } = widget(page, 'Score');
    await content.locator('#score').click();
    await expect(card.getByText('Starting…')).toHaveCount(0);
    const { height } = await card.boundingBox();

    model.script(says('A line.\n\n'.repeat(80)));
    await composer(page).fill('Go on');
    await composer(page).press('Enter');
    await expect(frame).toHaveCount(0);
    await expect(button(page, 'Stop')).toBeHidden();
    await exchange(page, model, 'And?', 'That is all.');
    const heights = await card.evaluateHandle((element) => {
      const seen = new Set();
      new ResizeObserver(() => seen.add(element.getBoundingClientRect().height)).observe(element);
      element.scrollIntoView({ block: 'center' });
      return { seen, top: element.getBoundingClientRect().top };
    });

    await content.getByRole('button', { name: '1' }).click();
    expect(await heights.evaluate(({ seen, top }) => [[...seen], top])).toEqual([
      [height],
      (await card.boundingBox()).y,
    ]);
  },
);

testIsolated(
  'a downloaded widget has its state, and sends no request from a file',
  { tag: '@one-backend' },
  async ({ page, context, drawWidgets }, { outputDir }) => {
    await using listener = await startListener();
    const title = 'Skor "</title><script>';
    await drawWidgets({
      [title]: `${scoreboard}<output></output><button id="probe">Probe</button><button id="leave">Leave</button>
<script>
  const url = '${listener.url}';
  const load = (tag) => new Promise((onload, onerror) =>
    document.body.append(Object.assign(document.createElement(tag), { src: url, onload, onerror })));
  const probes = [
    () => fetch(url, { mode: 'no-cors' }), () => load('img'), () => load('script'), () => open(url).focus(),
    () => (top.location = url), () => top.document.title, () => localStorage.length, () => new RTCPeerConnection(),
  ];
  probe.onclick = async () => {
    const ends = await Promise.allSettled(probes.map(async (run) => run()));
    document.querySelector('output').value = ends.map(({ status }) => status).join(' ');
  };
  leave.onclick = () => (location = url);
</script>`,
    });
    const { card, content } = widget(page, title);
    await content.locator('#score').click();
    await button(card, 'More').click();
    await expect(button(card, 'Clear saved state')).toBeVisible();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(card, 'Download as a page').click(),
    ]);
    const path = `${outputDir}/${download.suggestedFilename()}`;
    await download.saveAs(path);

    // A browser of its own, since here a violation of the policy is what should happen.
    await using browser = await context.browser().newContext();
    const opened = await browser.newPage();
    await opened.goto(pathToFileURL(path).href);
    const copy = opened.frameLocator('iframe');
    await expect(opened).toHaveTitle(title);
    await expect(copy.locator('#score')).toHaveText('1');
    await button(copy, 'Probe').click();
    await expect(copy.locator('output')).toHaveText(Array(8).fill('rejected').join(' '));
    expect(listener.contacts).toEqual([]);

    // A file has no `Connection-Allowlist`, so Chromium may connect ahead of the navigation that it refuses.
    await Promise.all([
      opened.waitForEvent('console', (message) => message.text().includes("frame-src 'none'")),
      button(copy, 'Leave').click({ noWaitAfter: true }),
    ]);
    expect(listener.requests).toEqual([]);

    await opened.goto(listener.url).catch(() => undefined);
    expect(listener.requests).not.toEqual([]);
  },
);
