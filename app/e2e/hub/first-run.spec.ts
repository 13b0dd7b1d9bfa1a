import { expect, MODEL_KEY, test } from '../fixtures.ts';
import {
  approvalCard,
  button,
  conversation,
  ownMessages,
  openSettings,
  railLink,
  replies,
  says,
  send,
  switchesLamp,
} from '../owner.ts';

const scoreboard = '<button aria-label="Home" onclick="this.textContent++">0</button>';

test.use({ state: { setUp: false } });

test.describe('in a browser that is not paired', () => {
  test.use({ signedIn: false });

  test.describe(() => {
    test.use({ ownProcess: true });

    test('the printed link leads to a chat that outlives a reload and a kill', async ({
      page,
      model,
      backend,
    }) => {
      const [link] = await backend.waitFor(/http:\S+\/pair#\S+(?=\s)/);
      await page.goto(link);
      await expect(page.getByRole('heading', { name: 'Welcome to tau' })).toBeVisible();
      await expect(page).toHaveURL(backend.appUrl);

      model.script(says('OK'));
      await page.getByLabel('API key', { exact: true }).fill(` ${MODEL_KEY} `);
      await page.getByRole('checkbox', { name: 'Two simulated lamps' }).check();
      await button(page, 'Save and start').click();

      model.script(
        {
          steps: [
            { reasoning: 'They want to count points.' },
            { text: 'Here is ' },
            { hold: 'middle' },
            { text: 'your **scoreboard**.' },
            { tool: 'render_ui', input: { title: 'Scoreboard', html: scoreboard } },
          ],
        },
        { steps: [{ hold: 'drawn' }, { text: 'Enjoy the game.' }] },
      );
      await send(page, 'Draw a scoreboard');
      await expect(replies(page)).toContainText('Here is');
      await expect(replies(page)).not.toContainText('scoreboard');
      model.release('middle');

      const score = page.frameLocator('iframe').frameLocator('iframe').getByRole('button', { name: 'Home' });
      await score.click();
      model.release('drawn');
      await expect(button(page, 'Copy reply')).toBeVisible();
      await expect(score, 'the end of the turn leaves the widget running').toHaveText('1');
      const live = await conversation(page).ariaSnapshot();

      await page.reload();
      await expect(score).toBeVisible();
      await expect.poll(() => conversation(page).ariaSnapshot()).toBe(live);
      await expect(page.getByText('They want to count points.')).toBeHidden();
      await page.getByText('Reasoning').click();
      await expect(page.getByText('They want to count points.')).toBeVisible();

      model.script(switchesLamp, says('There is light.'));
      await send(page, 'Lamp on, please');
      await expect(approvalCard(page)).toContainText('Turn the desk lamp on (simulated)');
      await expect(approvalCard(page).getByRole('timer')).toHaveText(/^\d:\d\d left$/);

      await backend.kill9();
      await button(page, 'Approve').click();
      await expect(approvalCard(page).getByRole('alert')).toContainText('tau did not answer');
      await backend.restart();
      await button(page, 'Approve').click();

      await expect(replies(page).last()).toContainText('There is light.');
      await expect(page.getByRole('group', { name: 'Turn the desk lamp on' })).toContainText('Done');
      await expect(ownMessages(page)).toHaveText(['Draw a scoreboard', 'Lamp on, please']);
      await openSettings(page, 'Devices');
      await expect(page.getByRole('article', { name: 'desk' })).toContainText(/Simulated\s*desk\s*On/);
      await page.goBack();
      await page.goBack();
      await expect(replies(page)).toHaveCount(2);
    });
  });

  test('a wrong link says how to pair, and a pasted one pairs', async ({ page, backend }) => {
    await page.goto(`${backend.url}/pair#AAAA-AAAA-AAAA-AAAA`);
    await expect(page.getByRole('alert')).toContainText('That code is wrong');
    await expect(page.getByText('web device add')).toHaveText([/^tau web/, /^npm run -s tau -- web/]);

    await page.getByLabel('Pairing code or link').fill(` ${await backend.pairLink()} `);
    await button(page, 'Pair').click();
    await expect(page.getByRole('heading', { name: 'Welcome to tau' })).toBeVisible();
  });
});

test('a model that cannot be used is explained', async ({ page, backend }) => {
  await test.step('a key that fails is explained, and the form keeps what was typed', async () => {
    await page.getByLabel('API key', { exact: true }).fill('sk-wrong-0123456789');
    await button(page, 'Save and start').click();

    await expect(page.getByRole('alert')).toContainText(/key/);
    await expect(page.getByLabel('API key', { exact: true })).toHaveValue('sk-wrong-0123456789');
  });

  await test.step('a server that does not answer gets advice that fits the form', async () => {
    await page.getByRole('radio', { name: 'Other server' }).check();
    await page.getByLabel('Server address').fill(backend.deadEndUrl);
    await page.getByLabel('Model', { exact: true }).fill('small-model');
    await button(page, 'Save and start').click();

    await expect(page.getByRole('alert')).toContainText(/^No model answers at .* and save again\.$/);
    await expect(page.getByRole('alert')).not.toContainText(/Settings|Retry/);
  });
});

test('the demo shows a widget and an approval, and is labelled throughout', async ({ page, model }) => {
  await page.getByRole('radio', { name: 'Demo' }).check();
  await button(page, 'Start the demo').click();
  await send(page, 'Hello');

  await expect(page.getByRole('group', { name: 'Widget: Scoreboard' })).toBeVisible();
  await button(page, 'Reject').click();
  await expect(page.getByRole('group', { name: 'Turn the desk lamp on' })).toContainText('Rejected');
  await openSettings(page, 'Devices');
  await expect(page.getByRole('article', { name: 'desk' })).toContainText('Off');
  await expect(page.getByText('Demo: a fixed script, not a model.')).toBeVisible();
  expect(model.requests).toEqual([]);
});

test('Turkish applies at once, and the backend keeps it', async ({ page }) => {
  await page.getByLabel('Language').selectOption('Türkçe');
  await page.getByRole('radio', { name: 'Demo' }).check();
  await button(page, 'Demoyu başlat').click();
  await expect(page.getByRole('heading', { name: 'Bugün ne yapalım?' })).toBeVisible();

  await page.reload();
  await button(page, 'Masa lambasını aç').click();
  await button(page, 'Gönder').click();
  await expect(page.getByRole('region', { name: 'Onayınız gerekiyor' })).toContainText('lambasını aç');
  await expect(page.locator('html')).toHaveAttribute('lang', 'tr');
});

test.describe('with a key that tau already has', () => {
  test.use({ state: { setUp: false, key: MODEL_KEY } });

  test('one click sets it up', async ({ page, model }) => {
    await expect(page.getByRole('radio', { name: 'Anthropic Key found' })).toBeChecked();
    model.script(says('OK'));
    await button(page, 'Save and start').click();

    await railLink(page, 'Settings').click();
    await expect(page.getByLabel('Model', { exact: true })).toHaveValue('claude-sonnet-5-5');
  });
});
