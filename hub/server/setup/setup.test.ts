import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { useEmbeddedHub } from '../../testing/embedded-hub.ts';
import {
  allContent,
  brainAt,
  decide,
  followLive,
  next,
  read,
  send,
  useModel,
} from '../../testing/fixtures.ts';

const ok = { steps: [{ text: 'OK' }] };
const save = async (hub, body) => {
  const { data, error, response } = await hub.client.POST('/api/setup', { body });
  return { ...data, ...error, status: response.status };
};
const offer = async (hub, provider) =>
  (await hub.client.GET('/api/setup')).data.providers.find((entry) => entry.provider === provider);
const chat = async (hub) => (await next(await send(hub.client, 'hi'), 'end')).stop_reason;
const compatible = (model, more) => ({
  provider: 'openai-compatible',
  model_id: 'm',
  base_url: model.url,
  ...more,
});
const claude = { provider: 'anthropic', model_id: 'claude-sonnet-5-5' };

test('a key in the environment is offered by name, used, and not copied', async () => {
  const model = await useModel({ key: 'sk-from-env' });
  const hub = await useEmbeddedHub({
    config: `[models.base_urls]\nanthropic = "${model.url}"`,
    env: { ANTHROPIC_API_KEY: 'sk-from-env' },
  });
  expect((await offer(hub, 'anthropic')).key_env).toBe('ANTHROPIC_API_KEY');
  expect((await offer(hub, 'openai')).key_env).toBeUndefined();
  expect(await offer(hub, 'ollama')).toMatchObject({ running: false, models: [] });
  model.script(ok);
  expect(await save(hub, claude)).toMatchObject({ status: 200, current: claude, lamps: false });
  expect(allContent(hub.home)).not.toContain('sk-from-env');
});

test('a running Ollama is offered with its models', async () => {
  const ollama = await useModel({ models: ['qwen3:4b'] });
  const hub = await useEmbeddedHub({ config: `[models.base_urls]\nollama = "${ollama.url}"` });
  expect(await offer(hub, 'ollama')).toMatchObject({ running: true, models: ['qwen3:4b'] });
});

test('a choice is saved only once it works, into files that keep everything else', async () => {
  const model = await useModel({ key: 'sk-right' });
  const hub = await useEmbeddedHub({
    config: `# mine\n[models.roles.brain]\nprovider = "demo"\nbudget = { usd = 5 } # careful\n[models.base_urls]\nanthropic = "${model.url}"`,
    env: { ANTHROPIC_API_KEY: 'sk-stale' },
  });
  const before = read(hub.home, 'tau.toml');
  expect(await save(hub, { ...claude, key: 'sk-wrong' })).toMatchObject({
    status: 400,
    code: 'model_failed',
  });
  expect(read(hub.home, 'tau.toml')).toBe(before);
  expect(existsSync(join(hub.home, '.env'))).toBe(false);

  model.script(ok, ok);
  expect(await save(hub, { ...claude, key: ' sk-right\n', language: 'tr' })).toMatchObject({
    status: 200,
    language: 'tr',
  });
  expect(read(hub.home, '.env')).toBe('ANTHROPIC_API_KEY=sk-right\n');
  expect(read(hub.home, 'tau.toml')).toMatch(/^# mine\n[^]*\nbudget = { usd = 5 } # careful\n/);
  expect(await chat(hub)).toBe('end_turn');
});

test('the demo switches the lamps on with no restart, and a later choice switches them off', async () => {
  const ollama = await useModel();
  const hub = await useEmbeddedHub({
    config: `[components]\ndisabled = ["sim"]\n[models.base_urls]\nollama = "${ollama.url}"`,
  });
  const live = await followLive(hub.client);
  expect(await save(hub, { provider: 'demo', lamps: false })).toMatchObject({ status: 200, lamps: true });
  expect((await next(live, 'device')).device).toMatchObject({ name: 'desk', state: { on: false } });
  expect((await hub.client.GET('/api/capabilities')).data).toMatchObject({ demo: true, needs_setup: false });

  ollama.script(ok);
  expect(await save(hub, { provider: 'ollama', model_id: 'm', lamps: false })).toMatchObject({
    lamps: false,
  });
  expect((await hub.client.GET('/api/devices')).data.devices).toEqual([]);
});

test('a new address is not called before it is approved, and the old key does not follow', async () => {
  const [first, second, third] = [await useModel(), await useModel(), await useModel()];
  const hub = await useEmbeddedHub();
  first.script(ok, ok, ok);
  expect((await save(hub, compatible(first, { key: 'sk-first' }))).status).toBe(200);
  expect(
    (await save(hub, compatible(first, { model_id: 'other', base_url: ` ${first.url}/ ` }))).status,
  ).toBe(200);
  expect(first.requests[1].headers.authorization).toBe('Bearer sk-first');

  const refused = await save(hub, compatible(second, { key: 'sk-second' }));
  expect(refused).toMatchObject({ status: 202, approval: { tier: 2 } });
  expect(refused.approval.input).toEqual({ provider: 'openai-compatible', base_url: second.url });
  await decide(hub.client, refused.approval.request, 'rejected');
  const { approval } = await save(hub, compatible(second));
  await decide(hub.client, approval.request, 'approved');
  expect((await save(hub, compatible(third))).status).toBe(202);
  expect((await save(hub, compatible(second, { provider: 'ollama' }))).status).toBe(202);
  expect([...second.requests, ...third.requests]).toEqual([]);

  second.script(ok, ok);
  expect((await save(hub, compatible(second))).status).toBe(200);
  expect(await chat(hub)).toBe('end_turn');
  expect(second.requests.map(({ headers }) => headers.authorization)).toEqual([undefined, undefined]);
  expect(allContent(hub.home) + allContent(hub.dataDir)).not.toMatch(/sk-first|sk-second/);

  await decide(hub.client, (await save(hub, compatible(first))).approval.request, 'approved');
  expect((await save(hub, compatible(first))).status).toBe(200);
  expect((await save(hub, compatible(second))).status).toBe(202);
});

test("a provider's own key is not sent to another address, even at the first setup", async () => {
  const proxy = await useModel();
  const hub = await useEmbeddedHub({ env: { ANTHROPIC_API_KEY: 'sk-for-anthropic' } });
  const choice = { ...claude, base_url: proxy.url };
  expect(await save(hub, choice)).toMatchObject({ status: 400, code: 'key_needed' });
  proxy.script(ok, ok);
  await save(hub, { ...choice, key: 'sk-for-proxy' });
  expect(await chat(hub)).toBe('end_turn');
  expect(proxy.requests.map(({ headers }) => headers['x-api-key'])).toEqual(['sk-for-proxy', 'sk-for-proxy']);
});

test('bad input and broken files are named, and no model is called', async () => {
  const model = await useModel();
  const hub = await useEmbeddedHub({ config: brainAt(model.url) });
  const mistakes = [
    [{ model_id: ' ' }, /Choose a model/],
    [{ base_url: model.url.replace('http://', '') }, /address must look like/],
    [{ base_url: model.url.replace('//', '//me:pw@') }, /no password/],
    [{ base_url: `${model.url}?key=x` }, /address must look like/],
    [{ key: 'sk-a\nOTHER=b' }, /Copy it again/],
    [{ key: 'sk-…', language: 'tr' }, /Yeniden kopyalayın/],
  ];
  for (const [mistake, detail] of mistakes) {
    expect(await save(hub, compatible(model, mistake))).toMatchObject({
      status: 400,
      detail: expect.stringMatching(detail),
    });
  }

  writeFileSync(join(hub.home, '.env'), Buffer.from('\ufeffA=1', 'utf16le'));
  expect(await save(hub, compatible(model))).toMatchObject({
    status: 409,
    detail: expect.stringContaining('.env'),
  });
  writeFileSync(join(hub.home, 'tau.toml'), '[ui');
  expect(await save(hub, compatible(model))).toMatchObject({
    status: 409,
    detail: expect.stringContaining('line 1'),
  });
  expect(read(hub.home, 'tau.toml')).toBe('[ui');
  expect(model.requests).toEqual([]);
});

test('going back to the demo is no way round the approval of a new address', async () => {
  const [first, second] = [await useModel(), await useModel()];
  const hub = await useEmbeddedHub();
  first.script(ok);
  expect((await save(hub, compatible(first))).status).toBe(200);
  await save(hub, { provider: 'demo' });
  expect((await save(hub, compatible(second))).status).toBe(202);
  expect(second.requests).toEqual([]);
});

test('saving the address as it was shown keeps its hidden query and its key', async () => {
  const model = await useModel();
  const params = `params = { base_url = "${model.url}?api-version=1", api_key_env = "MY_KEY" }`;
  const config = `[models.roles.brain]\nprovider = "openai-compatible"\nmodel_id = "old"\n${params}\n`;
  const hub = await useEmbeddedHub({ config, files: { '.env': 'MY_KEY=sk-mine\n' } });
  const { current } = (await hub.client.GET('/api/setup')).data;
  expect(current.base_url).toBe(model.url);
  model.script(ok);
  expect((await save(hub, { ...current, model_id: 'new' })).status).toBe(200);
  expect(read(hub.home, 'tau.toml')).toContain(params);
  expect(read(hub.home, '.env')).toContain('sk-mine');
});
