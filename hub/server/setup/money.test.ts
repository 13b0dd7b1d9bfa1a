import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { useEmbeddedHub } from '../../testing/embedded-hub.ts';
import { read, useModel } from '../../testing/fixtures.ts';
import { parseToml } from '../../testing/toml.ts';

const ok = { steps: [{ text: 'OK' }] };
const FIRST = { usd: 15, period: 'month' };

/** Every model is behind one server on this machine, where only open weights are free. */
async function setUp(more = '') {
  const model = await useModel();
  const hub = await useEmbeddedHub({
    config: `# mine\n[models.roles.brain]\nprovider = "openai-compatible"\nmodel_id = "qwen3"\nparams = { base_url = "${model.url}" }\n${more}`,
  });
  const choice = (model_id, rest) => ({ body: { provider: 'openai-compatible', model_id, ...rest } });
  const models = () => parseToml(read(hub.home, 'tau.toml')).models;
  return {
    hub,
    models,
    quote: async (...args) => (await hub.client.POST('/api/setup/quote', choice(...args))).data,
    /** Returns the role's budget afterwards. */
    async save(id, rest = {}) {
      model.script(ok);
      expect((await hub.client.POST('/api/setup', choice(id, rest))).error).toBeUndefined();
      return models().roles[rest.role ?? 'brain'].budget;
    },
    setPrice: (model_id, price) => hub.client.PUT('/api/spending/price', { body: { model_id, price } }),
    spending: async () => (await hub.client.GET('/api/spending')).data,
  };
}

test('a role that changes to a paid model gets a budget, unless the request names its own or none', async () => {
  const { save } = await setUp();
  expect(await save('llama3')).toBeUndefined();
  expect(await save('gpt-6-sol')).toEqual(FIRST);
  expect(await save('gpt-6-luna', { role: 'fast' })).toEqual(FIRST);
  expect(await save('gpt-6-luna', { budget: { usd: 2, period: 'day' } })).toEqual({ usd: 2, period: 'day' });
  expect(await save('gpt-6-sol')).toEqual({ usd: 2, period: 'day' });
  expect(await save('gpt-6-luna', { budget: {} })).toBeUndefined();
  expect(await save('gpt-6-luna', { timezone: 'Asia/Tokyo' })).toBeUndefined();
});

test('a model of unknown price gets no budget that would stop it, and one with its price does', async () => {
  const { save, models, spending } = await setUp();
  expect(await save('gpt-next')).toBeUndefined();
  const price = { input: 1000, output: 1000 };
  expect(await save('gpt-4.9', { price })).toEqual(FIRST);
  expect(models().prices).toEqual({ 'gpt-4.9': price });
  expect((await spending()).total.usd, 'the try is counted at that price').toBe(0.015);
});

test('a quote asks a new paid model for a budget, and an unknown one for its price too', async () => {
  const { quote, save } = await setUp();
  expect(await quote('llama3')).toEqual({
    price: expect.objectContaining({ output: 0 }),
    needs_price: false,
  });
  expect(await quote('claude-sonnet-5-5')).toMatchObject({ price: { input: 2 }, budget: FIRST });
  expect(await quote('gpt-next')).toEqual({ needs_price: true, budget: FIRST });
  const remote = { base_url: 'https://models.example/v1' };
  expect(await quote('qwen3', remote)).toEqual({ needs_price: true, budget: FIRST });

  await save('gpt-6-sol', { budget: { usd: 3, period: 'week' } });
  expect((await quote('gpt-6-sol')).budget).toBeUndefined();
  expect((await quote('gpt-6-luna')).budget).toEqual({ usd: 3, period: 'week' });
  expect((await quote('gpt-6-sol', { role: 'fast' })).budget).toEqual(FIRST);
});

test('a price is given, called free and removed, and the file is then as it was', async () => {
  const id = 'openai/gpt-"next".1';
  const { hub, save, setPrice, spending } = await setUp();
  await save(id, { role: 'fast' });
  await save('gpt-6-sol', { role: 'local' });
  const before = read(hub.home, 'tau.toml');
  const prices = async () => (await spending()).prices;
  expect(await prices()).toMatchObject([{ source: 'local' }, { model_id: id }, { source: 'catalogue' }]);
  expect((await prices())[1]).toEqual({ model_id: id });

  for (const price of [
    { input: 0.0000001, output: 8, cache_read: 0.1 },
    { input: 0, output: 0 },
  ]) {
    expect((await setPrice(id, price)).error).toBeUndefined();
    expect((await prices())[1]).toEqual({ model_id: id, price, source: 'settings' });
  }
  await setPrice(id);
  expect(read(hub.home, 'tau.toml').trim()).toBe(before.trim());
});

test('a price that cannot be taken is refused, and changes nothing', async () => {
  const { hub, setPrice, spending } = await setUp(
    '[models.prices]\nold = { input = 1, output = 2 } # was cheap\n',
  );
  const price = { input: 1, output: 1 };
  expect((await setPrice('nobody', price)).error.code).toBe('no_such_model');
  for (const output of [-1, 1e300])
    expect((await setPrice('qwen3', { input: 1, output })).error.status).toBe(400);
  expect((await spending()).prices).toMatchObject([{ source: 'local' }, { model_id: 'old' }]);

  expect((await setPrice('qwen3', { ...price, unit: 'USD' })).error).toBeUndefined();
  expect(read(hub.home, 'tau.toml')).toContain('# was cheap');
  writeFileSync(join(hub.home, 'tau.toml'), '[broken');
  expect((await setPrice('qwen3')).error.code).toBe('settings_broken');
});
