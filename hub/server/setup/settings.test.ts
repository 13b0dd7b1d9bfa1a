import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { useEmbeddedHub } from '../../testing/embedded-hub.ts';
import { decide, next, read, send, useModel } from '../../testing/fixtures.ts';

const ok = { steps: [{ text: 'OK' }] };
const configFor = (model) => `# mine
[models.roles.brain]
provider = "openai-compatible"
model_id = "big"
params = { base_url = "${model.url}", api_key_env = "MY_KEY" }
budget = { usd = 5, degrade_to = "fast" } # careful

[models.prices.big]
input = 2
output = 10
`;
async function setUp() {
  const model = await useModel({ key: 'sk-the-brains' });
  return { model, hub: await useEmbeddedHub({ config: configFor(model), env: { MY_KEY: 'sk-the-brains' } }) };
}

test("a role starts from the brain's address and key, and needs approval for any other", async () => {
  const { model, hub } = await setUp();
  const before = read(hub.home, 'tau.toml');
  const save = (body) => hub.client.POST('/api/setup', { body: { provider: 'openai-compatible', ...body } });
  model.script(ok);
  const { data } = await save({ role: 'fast', model_id: 'small', base_url: model.url });
  expect(data).toMatchObject({ current: { model_id: 'big' }, fast: { model_id: 'small' } });

  const other = await useModel({ key: 'sk-its-own-key' });
  const local = { role: 'local', model_id: 'tiny', base_url: other.url, key: 'sk-its-own-key' };
  const { approval } = (await save(local)).data;
  expect([approval.tier, other.requests]).toEqual([2, []]);
  await decide(hub.client, approval.request, 'approved');
  other.script(ok);
  expect((await save(local)).data.local).toMatchObject({ model_id: 'tiny', base_url: other.url });

  for (const role of ['fast', 'local'])
    await hub.client.DELETE('/api/setup/roles/{role}', { params: { path: { role } } });
  expect(read(hub.home, 'tau.toml').trim()).toBe(before.trim());
  expect(read(hub.home, '.env')).not.toContain('sk-its-own-key');
});

test('a time zone holds at once, and costs no call', async () => {
  const { model, hub } = await setUp();
  const save = (timezone) =>
    hub.client.POST('/api/setup', { body: { provider: 'openai-compatible', model_id: 'big', timezone } });
  expect((await save('Mars/Olympus')).error.code).toBe('unknown_timezone');
  expect((await save('asia/tokyo')).data.timezone).toBe('Asia/Tokyo');
  model.script(ok);
  await next(await send(hub.client, 'hi'), 'end');
  expect(JSON.stringify(model.requests.map(({ body }) => body))).toContain('Asia/Tokyo');
});

test('a budget is saved beside its comments, and holds for the next call', async () => {
  const { hub } = await setUp();
  const put = (body) =>
    hub.client.PUT('/api/spending/budget', { body: { scope: 'brain', period: 'week', ...body } });
  await put({ usd: 0 });
  expect(read(hub.home, 'tau.toml')).toMatch(
    /^# mine[^]*usd = 0, degrade_to = "fast", period = "week" } # careful/,
  );
  expect((await next(await send(hub.client, 'hi'), 'end')).stop_reason).toBe('budget');
  expect((await put({ scope: 'local', usd: 1 })).error.code).toBe('no_such_budget');
  await put({});
  expect(read(hub.home, 'tau.toml')).not.toContain('budget');

  writeFileSync(join(hub.home, 'tau.toml'), '[broken');
  expect((await put({ usd: 1 })).error.code).toBe('settings_broken');
  expect(read(hub.home, 'tau.toml')).toBe('[broken');
});

test('a profile that was edited by hand, or cannot be read, is not written over', async () => {
  const { hub } = await setUp();
  const path = join(hub.home, 'persona', 'user.md');
  const save = (text, base) => hub.client.PATCH('/api/persona', { body: { part: 'profile', text, base } });
  mkdirSync(join(hub.home, 'persona'), { recursive: true });
  writeFileSync(path, '\uFEFFI keep bees.\r\n');
  expect((await save('I keep ants.', '')).error.code).toBe('changed_meanwhile');
  expect((await save('I keep both.', 'I keep bees.\n')).data.profile).toBe('I keep both.');

  writeFileSync(path, 'Café', 'latin1');
  expect((await save('Tea', '')).error.detail).toContain('not UTF-8');
  expect(readFileSync(path, 'latin1')).toBe('Café');
});
