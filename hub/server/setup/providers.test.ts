import { expect, test } from 'vitest';
import { readNdjson } from '../../../spec/runtime/client.ts';
import { useEmbeddedHub } from '../../testing/embedded-hub.ts';
import { allContent, brainAt, decide, LAMPS, next, read, send, useModel } from '../../testing/fixtures.ts';

const ok = { steps: [{ text: 'OK' }] };
const CLAUDES = ['claude-opus-5-5', 'claude-sonnet-5-5', 'claude-haiku-5-5'];
const add = (hub, body) => hub.client.POST('/api/providers', { body });
const save = async (hub, body) => (await hub.client.POST('/api/setup', { body })).data;

test('a key is all that Setup needs, and the cheap model that it picks stays within the budget and the provider', async () => {
  const [claude, ollama] = [await useModel({ models: CLAUDES }), await useModel({ models: ['qwen3:4b'] })];
  const hub = await useEmbeddedHub({
    config: `${LAMPS}[models.base_urls]\nanthropic = "${claude.url}"\nollama = "${ollama.url}"`,
  });
  claude.script(ok, ok);
  expect(await save(hub, { provider: 'anthropic', key: 'sk-right' })).toMatchObject({
    current: { model_id: 'claude-sonnet-5-5' },
    fast: { provider: 'anthropic', model_id: 'claude-haiku-5-5' },
  });
  expect((await hub.client.GET('/api/spending')).data.budgets).toMatchObject([
    { scope: 'brain', usd: 15 },
    { scope: 'fast', shared: true },
  ]);
  await next(await send(hub.client, 'hi'), 'end');
  expect(Buffer.byteLength(JSON.stringify(claude.requests[1].body))).toBeLessThan(16_000);

  ollama.script(ok);
  const moved = await save(hub, { provider: 'ollama' });
  expect([moved.current.model_id, moved.fast]).toEqual(['qwen3:4b', undefined]);
});

test('an added provider can be picked, gives a free main model a budget, and takes its key along when it goes', async () => {
  const main = await useModel();
  const router = await useModel({ models: ['anthropic/claude-haiku-5.5'], key: 'sk-or-right' });
  const hub = await useEmbeddedHub({
    config: `${brainAt(main.url)}[models.base_urls]\nopenrouter = "${router.url}"`,
  });
  expect((await add(hub, { provider: 'openrouter', key: 'sk-or-wrong' })).error.code).toBe('provider_failed');
  expect(allContent(hub.home)).not.toContain('sk-or-wrong');

  const { models } = (await add(hub, { provider: 'openrouter', key: 'sk-or-right' })).data;
  expect(read(hub.home, '.env')).toBe('OPENROUTER_API_KEY=sk-or-right\n');
  expect((await hub.client.GET('/api/spending')).data.budgets).toMatchObject([{ scope: 'brain', usd: 15 }]);
  router.script(ok);
  const body = { text: 'hi', model: models.at(-1).id };
  const { data } = await hub.client.POST('/api/turns', { body, parseAs: 'stream' });
  expect(await next(readNdjson(data), 'end')).toMatchObject({
    stop_reason: 'end_turn',
    model: 'anthropic/claude-haiku-5.5',
  });

  await hub.client.DELETE('/api/providers/{name}', { params: { path: { name: 'openrouter' } } });
  expect(allContent(hub.home)).not.toContain('sk-or-right');
  expect((await hub.client.GET('/api/models')).data.providers).toHaveLength(1);
});

test('a new address is not asked before it is approved, and gets no stored key', async () => {
  const main = await useModel();
  const other = await useModel({ models: ['theirs'], key: 'sk-stored' });
  const hub = await useEmbeddedHub({ config: brainAt(main.url), env: { OPENAI_API_KEY: 'sk-stored' } });
  const body = { provider: 'openai', base_url: other.url };
  const preview = await hub.client.POST('/api/providers/preview', { body: { ...body, key: 'sk-stored' } });
  expect(preview.data.models).toEqual([]);
  expect((await add(hub, body)).error.code).toBe('key_needed');

  const { approval } = (await add(hub, { ...body, key: 'sk-stored' })).data;
  expect(approval.tier).toBe(2);
  await decide(hub.client, approval.request, 'approved');
  const { models } = (await add(hub, { ...body, key: 'sk-stored' })).data;
  expect(models.map(({ model_id }) => model_id)).toEqual(['m', 'theirs']);
  expect(read(hub.home, '.env')).toMatch(/^TAU_KEY_\w+=sk-stored\n$/);
});
