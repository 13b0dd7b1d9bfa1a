import { expect, onTestFinished, test } from 'vitest';
import { startModelServer } from '../../conformance/model/server.ts';
import { next } from '../../hub/testing/fixtures.ts';
import { readNdjson } from '../../spec/runtime/client.ts';
import { useHost } from '../testing/fixtures.ts';

test("an owner adds a second provider, and picks only among the operator's models", async () => {
  const claude = await startModelServer({ models: ['claude-sonnet-5-5', 'claude-haiku-5-5', 'unpriced'] });
  const other = await startModelServer({ models: ['open', 'dear'], key: 'sk-other-0123' });
  const price = { input: 1, output: 2 };
  const offer = { models: ['open'], prices: { open: price, dear: price }, reads: { open: ['images'] } };
  const PROVIDERS = { anthropic: { base_url: claude.url }, openrouter: { base_url: other.url, ...offer } };
  const host = await useHost({ vars: { PROVIDERS } });
  onTestFinished(() => Promise.all([claude.close(), other.close()]));
  const { client } = await host.onboard(claude, 'ada', { provider: 'anthropic' });
  expect((await client.GET('/api/account')).data.settings.fast_model_id).toBe('claude-haiku-5-5');

  const added = await client.POST('/api/providers', {
    body: { provider: 'openrouter', key: 'sk-other-0123' },
  });
  expect(added.data.models).toMatchObject([
    { id: 'anthropic/claude-sonnet-5-5' },
    { id: 'anthropic/claude-haiku-5-5' },
    { id: 'openrouter/open', price, reads: ['images'] },
  ]);
  expect(JSON.stringify(added.data)).not.toContain('127.0.0.1');
  const send = (model) => client.POST('/api/turns', { body: { text: 'hi', model }, parseAs: 'stream' });
  for (const model of ['openrouter/dear', 'anthropic/unpriced'])
    expect((await send(model)).error.code).toBe('no_such_model');
  other.script({ steps: [{ text: 'Hello.' }] });
  expect(await next(readNdjson((await send('openrouter/open')).data), 'end')).toMatchObject({
    stop_reason: 'end_turn',
    model: 'open',
    usage: { usd: 0.00002 },
  });

  await client.DELETE('/api/providers/{name}', { params: { path: { name: 'openrouter' } } });
  expect((await send('openrouter/open')).error.code).toBe('no_such_model');
});
