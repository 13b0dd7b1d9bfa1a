import { expect, test } from '../fixtures.ts';
import { approvalCard, button, exchange, replies, says, send } from '../owner.ts';
import { approve, DESKTOP, PHONE, SCREENSHOTS, walker } from '../walk.ts';
import { lockScreen, setUpGuard } from './passkeys.ts';

const SETTINGS = [
  'general',
  'roles',
  'web-search',
  'voice',
  'home-assistant',
  'telegram',
  'persona',
  'memory',
  'phone',
  'paired',
  'guard',
  'notifications',
  'archive',
];
const PAGES = [
  '',
  'search/lamp',
  'archive',
  'approvals',
  'projects',
  'projects/new',
  'widgets',
  'inbox',
  'routines',
  'tasks',
  'week',
  'devices',
  'toolbox',
  'skills',
  'subs',
  'activity',
  'spending',
  'settings',
  ...SETTINGS.map((section) => `settings/${section}`),
];
const FORMS = ['routines/new', 'tasks/new', 'skills/new', 'subs/new', 'toolbox/add'];

const SCOREBOARD = `<div style="display: flex; justify-content: space-around; text-align: center">
  <div>Home<h1 style="margin: 4px">7</h1><button>+1</button></div>
  <div>Away<h1 style="margin: 4px">9</h1><button>+1</button></div>
</div>`;
const calls = (tool, input) => ({ steps: [{ tool, input }], usage: { input: 9000, output: 400 } });

async function furnish(page, model, { client }) {
  const trigger = { kind: 'daily', at: '07:00' };
  const routine = { name: 'Morning light', trigger, tool: 'lamp_set', arguments: { name: 'hall', on: true } };
  await approve(client, client.POST('/api/routines', { body: routine }));
  const task = { name: 'Morning brief', trigger, prompt: 'Tell me what today holds, in three lines.' };
  await approve(client, client.POST('/api/tasks', { body: task }));
  const [{ id }] = (await client.GET('/api/tasks')).data.tasks;
  model.script(says('A **clear** day. The dentist is at 14:00, and the bins go out tonight.'));
  await client.POST('/api/tasks/{id}/run', { params: { path: { id } } });
  await expect.poll(async () => (await client.GET('/api/inbox')).data.items).toHaveLength(1);
  await client.POST('/api/facts', { body: { text: 'Takes tea without sugar.' } });
  const sub = { name: 'planner', about: 'Plans the day', persona: 'You plan days.', tools: ['current_time'] };
  await approve(client, client.POST('/api/subs', { body: sub }));

  await exchange(page, model, 'Which lamp suits a small desk?', 'One with a jointed arm and a warm bulb.');
  const [old] = (await client.GET('/api/sessions')).data.sessions;
  await client.PATCH('/api/sessions/{id}', { params: { path: { id: old.id } }, body: { archived: true } });
  await page.evaluate(() => (location.hash = '#/'));
  await expect(replies(page)).toHaveCount(0);

  model.script(
    calls('remember', { text: 'Plays table tennis on Saturdays.' }),
    calls('render_ui', { title: 'Table tennis', html: SCOREBOARD }),
    calls('lamp_set', { name: 'desk', on: true }),
  );
  await send(page, 'Table tennis, as every Saturday. Keep the score, and turn the lamp on.');
  await button(page, 'Pin to Widgets').click();
  await expect(approvalCard(page)).toBeVisible();
  await expect(page.getByRole('group', { name: /^Remember/ })).toContainText('Done');
  return page.url().split('#/')[1];
}

test.use({ actionTimeout: 20_000, viewport: PHONE });

test('every view passes axe and fits a phone', async ({ page, model, backend }) => {
  test.setTimeout(SCREENSHOTS ? 0 : 180_000);
  const { client } = backend;
  const walk = walker(page, 'hub');
  async function speak(language) {
    const body = { provider: 'anthropic', model_id: 'claude-sonnet-5-5', lamps: true, language };
    expect((await client.POST('/api/setup', { body })).error).toBeUndefined();
  }

  await walk.photographAll(PAGES, 'empty', speak);
  await walk.open('');
  const chat = await furnish(page, model, backend);
  await walk.inspect('a chat');
  await walk.photograph('waiting');
  await page.setViewportSize(DESKTOP);
  await walk.inspect('a chat beside the rail');
  await walk.photograph('waiting');
  await page.setViewportSize(PHONE);
  await page.keyboard.press('ControlOrMeta+k');
  await expect(page.getByRole('combobox')).toBeFocused();
  await walk.inspect('the palette');
  await walk.photograph('palette');
  await page.keyboard.press('Escape');
  await button(page, 'Menu').click();
  await walk.inspect('the drawer');
  await walk.photograph('drawer');

  // A form's approval joins the chat's.
  const sub = { name: 'poet', about: 'Writes poems', persona: 'You rhyme.', tools: ['current_time'] };
  await client.POST('/api/subs', { body: sub });
  const details = [
    `routines/${(await client.GET('/api/routines')).data.routines[0].id}`,
    `tasks/${(await client.GET('/api/tasks')).data.tasks[0].id}`,
  ];
  const views = [...PAGES, ...FORMS, ...details, 'devices?review'];
  await walk.inspectAll(views);
  await walk.photographAll([chat, ...views], 'full', speak);

  await page.context().clearCookies();
  await walk.reload();
  await expect(page.getByRole('heading', { name: 'Pair this browser' })).toBeVisible();
  await walk.inspect('pairing');
  await walk.photograph('pairing');

  await setUpGuard(page, backend);
  await backend.tau('guard', 'lock');
  await walk.reload();
  await expect(lockScreen(page)).toBeVisible();
  await page.getByText('No passkey on this device?').click();
  await walk.inspect('the lock');
  await walk.photograph('lock');
});
