import { newChat } from './owner.ts';
import { expect, test, testIsolated, widget } from './widget-fixtures.ts';

const counter = `<!doctype html><html><body>
  <button onclick="this.textContent++">0</button>
</body></html>`;

const heightOf = async (frame) => (await frame.boundingBox()).height;

test('a widget works as a page does, inside its card @one-backend', async ({
  page,
  drawWidgets,
  context,
}) => {
  await test.step('a widget is marked as one, and has the theme', async () => {
    await drawWidgets({
      '<b>Approve</b>': '<p style="color: var(--accent); background: var(--fire)">Hot</p>',
    });
    const { card, content } = widget(page, '<b>Approve</b>');

    await expect(card).toContainText('Widget <b>Approve</b>');
    await expect(content.getByText('Hot')).toHaveCSS('color', 'rgb(255, 138, 42)');
    await expect(content.getByText('Hot')).toHaveCSS('background-image', /linear-gradient\(100deg/);
  });

  await test.step('full width keeps the widget running, Escape leaves it, and reload starts over', async () => {
    await newChat(page);
    await drawWidgets({ Counter: counter });
    const { card, frame, content } = widget(page, 'Counter');
    const button = content.getByRole('button');
    const fullWidth = card.getByRole('button', { name: 'Full width', exact: true });
    await button.click();
    await expect(card.getByText('Starting…')).toHaveCount(0);
    const inline = await frame.boundingBox();

    await fullWidth.click();
    await expect
      .poll(async () => (await frame.boundingBox()).width)
      .toBeGreaterThan(page.viewportSize().width - 30);
    await page.keyboard.press('Escape');
    await expect(fullWidth).toBeFocused();

    await fullWidth.click();
    await button.press('Enter');
    await page.keyboard.press('Escape');
    await expect(fullWidth).toBeFocused();
    await expect
      .poll(() => frame.boundingBox())
      .toMatchObject({ width: inline.width, height: inline.height });
    await expect(button).toHaveText('2');

    await card.getByRole('button', { name: 'More' }).click();
    await card.getByRole('button', { name: 'Reload widget' }).click();
    await expect(button).toHaveText('0');
  });

  await test.step('copy gives the HTML as the model wrote it', async () => {
    await newChat(page);
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await drawWidgets({ Counter: counter });

    const { card } = widget(page, 'Counter');
    await card.getByRole('button', { name: 'More' }).click();
    await card.getByRole('button', { name: 'Copy HTML' }).click();

    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(counter);
  });

  await test.step('a form handled by script and a link to "#" work as on an ordinary page', async () => {
    await newChat(page);
    await drawWidgets({
      Double: `<form onsubmit="result.value = amount.value * 2"><input id="amount"><button>Go</button></form>
      <a href="#" onclick="result.value += '!'">Shout</a> <output id="result"></output>`,
    });
    const { content } = widget(page, 'Double');

    await content.getByRole('link').click();
    await content.getByRole('textbox').fill('21');
    await content.getByRole('textbox').press('Enter');
    await content.getByRole('link').click();

    await expect(content.getByRole('status')).toHaveText('42!');
  });

  await test.step('a widget that leaves its page says so, and can be reloaded', async () => {
    await newChat(page);
    await drawWidgets({ Leaver: `<button onclick="location = 'about:blank'">Leave</button>` });
    const { card, content } = widget(page, 'Leaver');

    await content.getByRole('button').click();
    await expect(card).toContainText('tried to leave its page');
    await card.getByRole('button', { name: 'Reload', exact: true }).click();

    await expect(content.getByRole('button')).toBeVisible();
  });
});

test('a frame takes its height from its own widget @one-backend', async ({ page, drawWidgets }) => {
  await test.step('the frame grows and shrinks with its content, within limits', async () => {
    await drawWidgets({
      Box: '<body style="padding: 0; min-height: 100vh"><div style="height: 120px"></div>',
    });
    const { frame, content } = widget(page, 'Box');
    await expect(frame).toHaveCSS('height', '120px');

    for (const [contentPx, framePx] of [
      [700, 700],
      [90, 90],
      [50_000, 1600],
      [5, 48],
    ]) {
      await content.locator('div').evaluate((box, px) => (box.style.height = `${px}px`), contentPx);
      await expect(frame).toHaveCSS('height', `${framePx}px`);
    }
  });

  await test.step('a page as tall as its viewport gets a fair height, and more if its content needs it', async () => {
    await newChat(page);
    await drawWidgets({
      Game: '<style>html, body, main { height: 100%; padding: 0 }</style><main></main>',
      Centred:
        '<body style="height: 100vh; padding: 0; display: flex; align-items: center"><p style="height: 600px; margin: 0">',
    });

    await expect(widget(page, 'Game').content.getByRole('main')).toHaveCSS('height', '400px');
    await expect(widget(page, 'Centred').frame).toHaveCSS('height', '600px');
  });

  await test.step('content that is always taller than its frame does not grow without end', async () => {
    await newChat(page);
    await drawWidgets({ Tall: '<div style="height: 100vh">Tall</div>' });
    const { frame, content } = widget(page, 'Tall');
    await expect(content.getByText('Tall')).toBeVisible();

    // The widget repeats its height as a sign of life. Three equal reports in a row mean that it has settled.
    const settledPx = await page.evaluate(
      () =>
        new Promise((resolve) => {
          const heights = [];
          addEventListener('message', ({ data }) => {
            heights.unshift(data.height);
            if (heights[1] === data.height && heights[2] === data.height) resolve(data.height);
          });
        }),
    );
    expect(settledPx).toBeLessThan(500);
    expect(await heightOf(frame)).toBe(settledPx);
  });

  await test.step('a size from any window but its own does not size a widget', async () => {
    await newChat(page);
    await drawWidgets({ Victim: '<div style="height: 68px"></div>', Forger: '<p>Forger</p>' });
    const { frame } = widget(page, 'Victim');
    const forger = widget(page, 'Forger');
    await expect(frame).toHaveCSS('height', '100px');
    await expect(forger.content.getByText('Forger')).toBeVisible();
    // The next true report would undo a forgery, so every height is recorded.
    const heights = await frame.evaluateHandle((element) => {
      const seen = new Set();
      addEventListener('message', () => seen.add(element.offsetHeight));
      return seen;
    });

    await page.evaluate(() => postMessage({ type: 'tau.widget.size', height: 777 }, '*'));
    await forger.content.locator('p').evaluate(() => {
      // Frames are numbered in the order in which they started.
      const victim = [top.frames[0], top.frames[1]].find((shell) => shell !== parent);
      for (const target of [top, victim]) target.postMessage({ type: 'tau.widget.size', height: 777 }, '*');
    });
    await widget(page, 'Victim')
      .content.locator('div')
      .evaluate((box) => (box.style.height = '168px'));

    await expect(frame).toHaveCSS('height', '200px');
    expect(await heights.evaluate((seen) => seen.has(200))).toBe(true);
    expect(await heights.evaluate((seen) => seen.has(777))).toBe(false);
  });
});

testIsolated(
  'a widget in an endless loop becomes click-to-run, and its neighbour recovers',
  { tag: '@one-backend' },
  async ({ page, drawWidgets }) => {
    await drawWidgets({ Counter: counter, Loop: '<script>for (;;);</script>' });
    const loop = widget(page, 'Loop');
    const button = widget(page, 'Counter').content.getByRole('button');

    await expect(loop.card).toContainText('stopped responding');
    await button.click();
    await expect(button).toHaveText('1');

    await page.reload();
    await expect(loop.card).toBeVisible();
    expect(await loop.frame.count()).toBe(0);
    await expect(button).toHaveText('0');

    await loop.card.getByRole('button', { name: 'Run widget' }).click();
    await expect(loop.frame).toBeAttached();
  },
);

test(
  'a widget that follows outside text waits for a click',
  { tag: '@one-backend' },
  async ({ page, drawWidgets }) => {
    await drawWidgets({ Counter: counter });
    // The engine's tests show when a backend sets the mark.
    await page.route('**/api/sessions/*', async (route) => {
      const history = await (await route.fetch()).json();
      history.blocks.find(({ type }) => type === 'widget').outside_text = true;
      await route.fulfill({ json: history });
    });
    await page.reload();
    const { card, frame, content } = widget(page, 'Counter');

    await expect(card).toContainText('text from outside');
    await card.getByRole('button', { name: 'More' }).click();
    await card.getByRole('button', { name: 'Reload widget' }).click();
    await expect(frame).toHaveCount(0);
    await card.getByRole('button', { name: 'Run widget' }).click();
    await expect(content.getByRole('button')).toHaveText('0');
  },
);
