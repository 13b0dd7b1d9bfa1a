import { readFile } from 'node:fs/promises';
import { expect, test } from './fixtures.ts';
import { startControlPage, startListener } from './listener.ts';
import { button, composer, exchange, newChat, replies, says, saysAroundHold, send } from './owner.ts';

/** What is drawn, without the comments and split text nodes that tell how it came to be. */
const markup = async (reply) => (await reply.locator('.markdown').innerHTML()).replaceAll(/<!--.*?-->/g, '');

test(
  'prices, shell variables, tables and unfinished fences stream intact and match a reload',
  { tag: '@one-backend' },
  async ({ page, model }) => {
    const reply = replies(page);
    const deltas = [
      ['It costs $', 'It costs $'],
      ['5 or $10, takes ~5~10 min, and needs $MY_', 'It costs $5 or $10, takes ~5~10 min, and needs $MY_'],
      ['HOME_DIR.\n\n| Item | Price |\n|--', '$MY_HOME_DIR.'],
      ['-|--:|\n| Tea | $2', '$2'],
      ['.50 |\n\n```sh\necho "$PATH" *a* ', 'echo "$PATH" *a*'],
      ['${USER}\nexit', '${USER}'],
    ];
    model.script({ steps: deltas.flatMap(([text], index) => [{ text }, { hold: `delta ${index}` }]) });
    await send(page, 'How much?');
    const firstParagraph = await reply.locator('.markdown p').first().elementHandle();

    for (const [index, [, shown]] of deltas.entries()) {
      await expect(reply).toContainText(shown);
      model.release(`delta ${index}`);
    }
    await expect(button(page, 'Stop')).toBeHidden();

    await expect(reply.getByRole('cell')).toHaveText(['Tea', '$2.50']);
    await expect(reply.locator('.hljs-string')).not.toHaveCount(0);
    expect(await reply.locator('pre').textContent()).toBe('echo "$PATH" *a* ${USER}\nexit');
    expect(await firstParagraph.evaluate((paragraph) => paragraph.isConnected)).toBe(true);
    const streamed = await markup(reply);
    await page.reload();
    await expect.poll(() => markup(reply)).toBe(streamed);
  },
);

test('a remote image, a javascript: link and raw HTML neither load nor run @one-backend', async ({
  page,
  context,
  model,
}) => {
  await using listener = await startListener();
  const rawHtml = (url) =>
    `<img src="${url}" onerror="document.title = 'ran'"> <iframe src="${url}"></iframe>`;
  const script = `<script>document.title = 'ran'</script>`;
  const text = [
    `![A chart](${listener.url}chart.png)`,
    `[one](javascript:alert(1)) [two](java&#115;cript:alert(1)) [three](data:text/html,hi) [four](/api/sessions)`,
    rawHtml(listener.url),
    script,
  ];
  model.script(says(text.join('\n\n')));
  await send(page, 'Show me');

  const reply = replies(page).locator('.markdown');
  await expect(reply.locator('p')).toHaveText([
    'Image, not loaded: A chart',
    'one two three four',
    rawHtml(listener.url),
    script,
  ]);
  await expect(reply.locator('img, iframe, script')).toHaveCount(0);
  await expect(reply.getByRole('link')).toHaveAttribute('href', `${listener.url}chart.png`);

  await using controlListener = await startListener();
  await using control = await startControlPage(rawHtml(controlListener.url));
  await (await context.newPage()).goto(control.url);
  await expect.poll(() => controlListener.contacts).not.toEqual([]);
  expect(listener.contacts).toEqual([]);
  await expect(page).not.toHaveTitle('ran');
});

test('Markdown is drawn as it was meant @one-backend', async ({ page, context, model }) => {
  await test.step('the highlighter loads only for code, and copy gives the code exactly', async () => {
    const loadedHighlighter = () =>
      page.evaluate(() =>
        performance.getEntriesByType('resource').some(({ name }) => name.includes('highlight')),
      );
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await exchange(page, model, 'Hello', 'No code here.');
    expect(await loadedHighlighter()).toBe(false);

    const code = 'def greet():\n\treturn "<b>&amp;</b>"';
    model.script(says(`\`\`\`python\n${code}\n\`\`\``));
    await send(page, 'Code');
    await expect(page.locator('.hljs-keyword')).toHaveText(['def', 'return']);
    expect(await loadedHighlighter()).toBe(true);

    await button(page, 'Copy code').click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(code);
  });

  await test.step('entities are decoded once, and never in code', async () => {
    await newChat(page);
    model.script(says('&copy; &ccedil; &#304; &amp;lt; &#38;lt; \\&amp; &notes; AT&T `&amp;`'));
    await send(page, 'Entities');

    await expect(replies(page).locator('.markdown')).toHaveText('© ç İ &lt; &lt; &amp; &notes; AT&T &amp;');
  });

  await test.step('lists, task lists and quotes are drawn as such', async () => {
    await newChat(page);
    model.script(says('# Plan\n\n3. three\n   - inner\n\n- [x] packed\n- [ ] left\n\n> **wise** words'));
    await send(page, 'Plan');

    const reply = replies(page);
    await expect(reply.getByRole('heading')).toHaveText('Plan');
    await expect(reply.locator('ol[start="3"] ul')).toHaveText('inner');
    await expect(reply.getByRole('checkbox', { name: 'Done', exact: true })).toBeChecked();
    await expect(reply.getByRole('checkbox', { name: 'Not done' })).not.toBeChecked();
    await expect(reply.getByRole('blockquote').getByRole('strong')).toHaveText('wise');
  });

  await test.step('a link opens in a new tab that learns nothing of the app', async () => {
    await newChat(page);
    await using site = await startControlPage('');
    model.script(says(`See [the site](${site.url}?a=1&amp;b=2).`));
    await send(page, 'Where?');

    const [tab] = await Promise.all([
      context.waitForEvent('page'),
      page.getByRole('link', { name: 'the site' }).click(),
    ]);

    await expect(tab).toHaveURL(`${site.url}?a=1&b=2`);
    expect(await tab.evaluate(() => [window.opener, document.referrer])).toEqual([null, '']);
  });
});

test(
  'on a phone, wide, deep and huge content stays whole and inside the page',
  { tag: '@one-backend' },
  async ({ page, model }) => {
    await page.setViewportSize({ width: 360, height: 700 });
    const code = 'const aLongLine = [1, 2, 3].map((each) => each * 2); // and a comment\n'.repeat(2000);
    const text = [
      `${'| column '.repeat(12)}|\n${'|-'.repeat(12)}|`,
      `${'>'.repeat(3000)} deep quote`,
      `${'- '.repeat(3000)}deep list`,
      'x'.repeat(500),
      `\`\`\`js\n${code}\`\`\``,
      'The end.',
    ];
    model.script(says(text.join('\n\n')));
    await send(page, 'Everything');

    const reply = replies(page).locator('.markdown');
    await expect(reply.locator('p').last()).toHaveText('The end.');
    await expect(reply).toContainText(/deep quote.*deep list/s);
    expect(await reply.locator('pre').textContent()).toBe(code.trimEnd());
    const overflows = (element) => element.scrollWidth > element.clientWidth;
    expect(await reply.getByRole('group', { name: 'Table' }).evaluate(overflows)).toBe(true);
    expect(await reply.evaluate(overflows)).toBe(false);
    expect(await page.locator('html').evaluate(overflows)).toBe(false);
  },
);

const fence = (text) => `\`\`\`mermaid\n${text}\n\`\`\``;

test('maths and diagrams load on first use, stream, and print; a table is saved', async ({
  page,
  context,
  model,
}) => {
  const fetched = [];
  context.on('request', (request) => fetched.push(request.url()));
  const renderers = () => fetched.flatMap((url) => /(maths|diagrams)\.worker|stix/.exec(url)?.[0] ?? []);
  await exchange(page, model, 'Hello', 'It is $5 or $10.');
  expect(renderers()).toEqual([]);

  const rest = `B\n\`\`\`\n\n| a | b |\n|-|-|\n| ş<br>ğ | =1+1 |\n\nPython هي لغة برمجة\n\n[^1]: Euler`;
  model.script(saysAroundHold('So \\(a_1 + b_1\\).[^1]\n\n```mermaid\ngraph TD\nA-->', rest));
  await send(page, 'Draw');
  const reply = replies(page).last();
  await expect(reply.locator('math')).toHaveText('a1+b1');
  await expect(reply.locator('pre')).toContainText('A-->');
  expect(renderers()).not.toContain('diagrams.worker');
  model.release('middle');
  await expect(reply.getByRole('img', { name: 'graph TD A-->B' })).toHaveJSProperty('complete', true);
  await expect(reply.getByText('Python')).toHaveCSS('direction', 'rtl');
  await button(reply, 'Footnote 1').click();
  await expect(reply.getByRole('note').getByRole('button')).toBeFocused();

  const [file] = await Promise.all([page.waitForEvent('download'), button(reply, 'Save as CSV').click()]);
  expect(await readFile(await file.path(), 'utf8')).toBe('\uFEFFa,b\r\n"ş\nğ",\'=1+1\r\n');

  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('textarea, nav, .icon-button').filter({ visible: true })).toHaveCount(0);
  await expect(reply).toHaveCSS('color', 'rgb(0, 0, 0)');
  await expect(reply.locator('img.paper')).toBeVisible();
});

test(
  'hostile maths and diagrams neither load, run nor freeze the page',
  { tag: '@one-backend' },
  async ({ page, model }) => {
    await using listener = await startListener();
    const { url } = listener;
    const html = `<img src='${url}' onerror='document.title=1'>`;
    const formulas = [
      `\\href{${url}}{a}`,
      `\\includegraphics{${url}}`,
      `\\style{background:url(${url})}{a}`,
      `\\colorbox{url(${url})}{a}`,
      '\\def\\a{\\a\\a}\\a',
      `\\def\\a#1{\\a{#1#1#1#1}}\\a{x}`,
      `${'\\frac{1}{'.repeat(500)}x${'}'.repeat(500)}`,
      `\\text{${html}}\\ref{a}\\rule{9999em}{9999em}`,
    ];
    const many = (name) => Array.from({ length: 300 }, (_, index) => name + index).join(' & ');
    const diagrams = [
      `graph TD\nA["${html}"] --> B["</text><script>document.title=1</script>"]\nclick A "${url}"\nstyle B fill:url(${url})`,
      `sequenceDiagram\nA->>B: ${html} <a href="${url}">a</a>`,
      `graph TD\n${many('a')} --> ${many('b')}`,
    ];
    const text = [...formulas.map((tex) => `$$${tex}$$`), ...diagrams.map(fence), '\\( $a [^'.repeat(5000)];
    await page.clock.install();
    model.script(says(text.join('\n\n')));
    await send(page, 'Draw');

    const reply = replies(page).locator('.markdown');
    await expect(reply.locator('img.screen')).toHaveCount(2);
    // The third is being laid out, and never finishes.
    await composer(page).pressSequentially('Still here');
    await expect(reply).not.toContainText('too large to draw');
    await expect(reply.locator('math')).toContainText(['<img']);
    await expect(reply.getByTitle('This formula could not be drawn.')).toHaveCount(formulas.length - 1);
    await page.clock.fastForward(8000);
    await expect(reply).toContainText('too large to draw');
    await expect(reply.locator('a, script, [href], [id], img:not([src^="data:"])')).toHaveCount(0);
    expect(listener.contacts).toEqual([]);
    await expect(page).not.toHaveTitle('1');
  },
);
