import { startModelServer } from '../../../conformance/model/server.ts';
import { expect, MODEL_KEY, test } from '../fixtures.ts';
import {
  approvalCard,
  asksSub,
  button,
  composer,
  createsSub,
  exchange,
  newChat,
  openSettings,
  railLink,
  replies,
  says,
  saysAroundHold,
  send,
  switchesLamp,
} from '../owner.ts';

const lamp = (page) => page.getByRole('article', { name: 'desk' });

test('the Devices page shows what was really done', async ({ page, model }) => {
  await test.step('a model that only claims to have acted gets no success card', async () => {
    await exchange(page, model, 'Lamp on', 'The desk lamp is now on.');
    await expect(replies(page).getByRole('group')).toHaveCount(0);

    await openSettings(page, 'Devices');
    await expect(lamp(page)).toContainText(/desk\s*Off/);
  });

  await test.step('the Devices page follows a lamp, and its switch asks first', async () => {
    await newChat(page);
    model.script(switchesLamp, says('Done.'));
    await send(page, 'Lamp on');
    await expect(approvalCard(page)).toBeVisible();
    await openSettings(page, 'Devices');
    await expect(lamp(page)).toContainText(/desk\s*Off/);

    await button(page, 'Review').click();
    await button(page, 'Approve').click();
    await expect(lamp(page)).toContainText(/desk\s*On/);

    const toggle = page.getByRole('switch', { name: 'desk' });
    await toggle.click();
    await expect(approvalCard(page)).toContainText('Turn the desk lamp off');
    await button(page, 'Reject').click();
    await expect(lamp(page).getByRole('alert')).toContainText('nothing changed');
    await expect(toggle).toBeChecked();
    await toggle.click();
    await button(page, 'Approve').click();
    await expect(toggle).not.toBeChecked();
    expect(model.requests).toHaveLength(3);
  });
});

test.describe('with a lamp whose name hides something', () => {
  const name = 'desk\u202eksed\u001b[2J\u200b';
  test.use({ state: { setUp: true, key: MODEL_KEY, lamps: [name] } });

  test('hidden characters in an approval are shown as escapes', async ({ page, model }) => {
    model.script({ steps: [{ tool: 'lamp_set', input: { name, on: true } }] });
    await send(page, 'Lamp on');

    const escaped = String.raw`desk\u202eksed\u001b[2J\u200b`;
    await expect(approvalCard(page).getByRole('heading')).toContainText(escaped);
    await expect(approvalCard(page).getByRole('definition')).toHaveText([escaped, 'Yes']);
    for (const hidden of '\u202e\u001b\u200b')
      expect(await approvalCard(page).textContent()).not.toContain(hidden);
  });
});

test('a browser that is removed mid-reply is shut out, and keeps its draft', async ({
  page,
  model,
  backend,
}) => {
  model.script(saysAroundHold('Private', ' matters.'));
  await send(page, 'Hello');
  await expect(replies(page)).toHaveText('Private');
  await composer(page).fill('unfinished');

  const listed = JSON.parse((await backend.tau('web', 'device', 'list', '--json')).stdout);
  expect((await backend.tau('web', 'device', 'remove', listed.devices[0].name)).code).toBe(0);
  await expect(page.getByRole('heading', { name: 'Pair this browser' })).toBeVisible();
  await expect(replies(page)).toHaveCount(0);

  model.release('middle');
  await page.getByLabel('Pairing code or link').fill(await backend.pairLink());
  await button(page, 'Pair').click();
  await expect(replies(page)).toHaveText('Private matters.');
  await expect(composer(page)).toHaveValue('unfinished');
});

test('a new model address is saved once any device approves it', async ({ page, openDevice }) => {
  const other = await startModelServer();
  try {
    await railLink(page, 'Settings').click();
    await page.getByRole('radio', { name: 'Other server' }).check();
    await page.getByLabel('Server address').fill(other.url);
    await page.getByLabel('Model', { exact: true }).fill('small-model');
    await button(page, 'Save').click();
    await button(page, 'Reject').click();
    await expect(page.getByRole('alert')).toContainText('nothing changed');

    await button(page, 'Save').click();
    await expect(approvalCard(page)).toContainText(other.url);
    await expect(approvalCard(page).getByRole('term')).toHaveText(['Provider', 'Address']);
    expect(other.requests).toEqual([]);
    other.script(says('OK'));
    const phone = await openDevice();
    await button(phone, 'Review').click();
    await button(phone, 'Approve').click();

    await expect(page.getByText('Saved', { exact: true })).toBeVisible();
    await railLink(page, 'New chat').click();
    await expect(page.getByText('small-model')).toBeVisible();
  } finally {
    await other.close();
  }
});

test("a sub-tau's approval names it wherever it shows", async ({ page, model }) => {
  model.script(createsSub({ tools: ['lamp_set'] }), asksSub, switchesLamp, says('Lit.'), says('Done.'));
  await send(page, 'Set the mood');
  await button(page, 'Approve').click();

  const need = 'The sub-tau poet needs your approval';
  await expect(approvalCard(page)).toContainText(need);
  await expect(page.getByRole('status')).toHaveText(need);
  await expect(railLink(page, 'Set the mood')).toContainText(need);
  await openSettings(page, 'Devices');
  await expect(page.getByRole('region', { name: 'Waiting approvals' })).toContainText(
    'Sub-tau poet: Turn the desk lamp on',
  );
  await button(page, 'Review').click();
  await expect(approvalCard(page)).toContainText(need);
  await button(page, 'Approve').click();
  await expect(lamp(page)).toContainText(/desk\s*On/);
});

test('changing only the lamps and the language calls no model', async ({ page, model }) => {
  await railLink(page, 'Settings').click();
  await page.getByRole('checkbox', { name: 'Two simulated lamps' }).uncheck();
  await page.getByLabel('Language').selectOption('Türkçe');
  await button(page, 'Kaydet').click();

  await expect(page.getByText('Kaydedildi')).toBeVisible();
  expect(model.requests).toEqual([]);
});
