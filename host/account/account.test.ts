import { expect, test } from 'vitest';
import { useModel } from '../../hub/testing/fixtures.ts';
import { change, chat, says, useHost, useOwner } from '../testing/fixtures.ts';
import { TEST_KEY } from '../testing/host-process.ts';

const view = async (client) => (await client.GET('/api/account')).data;

test('a new account needs setup until a key has been tried, and a refused change changes nothing', async () => {
  const model = await useModel({ key: TEST_KEY });
  const host = await useHost({ modelUrl: model.url });
  const { client } = await host.signIn();
  const fresh = await view(client);
  expect(fresh.settings).toEqual({
    fast_model_id: '',
    persona: '',
    profile: '',
    language: 'en',
    timezone: 'UTC',
    budget_usd: 5,
  });
  expect(JSON.stringify(fresh)).not.toContain(model.url);

  const good = {
    provider: 'anthropic',
    key: ` ${TEST_KEY}\n`,
    timezone: ' europe/istanbul',
    profile: 'I keep bees.',
  };
  for (const [wrong, cause] of [
    [{ key: 'sk-wrong' }, 'did not accept the key'],
    [{ key: 'sk-wrong', language: 'tr' }, 'anahtarı kabul etmedi'],
    [{ key: 'two words' }, 'holds a space'],
    [{ key: undefined }, 'Anthropic needs a key'],
    [{ provider: 'ollama' }, 'providers that this host offers'],
    [{ model_id: 'unpriced' }, 'does not offer “unpriced”'],
    [{ fast_model_id: 'unpriced' }, 'does not offer “unpriced”'],
    [{ timezone: 'Mars/Olympus' }, 'not a time zone'],
    [{ timezone: ' ' }, 'not a time zone'],
    // No schedule could be made in it.
    [{ timezone: '+03:00' }, 'not a time zone'],
  ]) {
    expect((await change(client, { ...good, ...wrong })).error.detail).toContain(cause);
  }
  expect(await view(client)).toEqual(fresh);
  expect((await client.GET('/api/capabilities')).data.needs_setup).toBe(true);

  model.script(says('OK'));
  const { data } = await change(client, good);
  expect(data).toMatchObject({
    key_last_four: 'x7Qa',
    settings: { model_id: 'claude-sonnet-5-5', timezone: 'Europe/Istanbul' },
  });
  expect(data.spent_usd).toBeGreaterThan(0);
  expect((await client.GET('/api/capabilities')).data.needs_setup).toBe(false);
});

test('persona, profile and time zone reach the model, and saving them tries no model', async () => {
  const { model, client } = await useOwner();
  const { settings } = await view(client);
  await change(client, {
    ...settings,
    persona: 'You are terse.',
    profile: 'Arı besliyorum.',
    timezone: 'Europe/Kyiv',
  });
  expect(model.requests).toEqual([]);
  model.script(says('Hi'));
  await chat(client);
  expect(JSON.stringify(model.requests[0].body)).toMatch(/You are terse\..*Arı besliyorum\..*Europe\/Kyiv/);
});

test("a key goes only to the operator's address, and does not follow to another provider", async () => {
  const { model, client } = await useOwner();
  const elsewhere = await useModel();
  expect((await change(client, { provider: 'anthropic' })).error.detail).toContain('needs a key');
  model.script(says('OK'), says('Hi'));
  await change(client, { key: TEST_KEY, base_url: elsewhere.url, params: { base_url: elsewhere.url } });
  expect((await chat(client)).text).toBe('Hi');
  expect(elsewhere.requests).toEqual([]);
});

test('while a key is tried, a second one is refused and other changes are kept', async () => {
  const { model, client } = await useOwner();
  model.script({ steps: [{ hold: 'try' }, { text: 'OK' }] });
  const first = change(client, { key: 'sk-first-1111' });
  await model.held('try');
  expect((await change(client, { key: 'sk-second-2222' })).error.status).toBe(409);
  await change(client, { budget_usd: 9 });
  model.release('try');
  expect((await first).data).toMatchObject({ key_last_four: '1111', settings: { budget_usd: 9 } });
});

test('the monthly budget stops a turn before it spends, until it is raised', async () => {
  const { model, client } = await useOwner();
  model.script({ ...says('Costly'), usage: { input: 5_000_000, output: 5 } }, says('Again'));
  await chat(client);
  expect((await view(client)).spent_usd).toBeCloseTo(5);
  expect((await chat(client)).end.stop_reason).toBe('budget');
  expect(model.requests).toHaveLength(1);
  await change(client, { budget_usd: 6 });
  expect((await chat(client)).text).toBe('Again');
});

test('a model that the operator withdraws is called no more', async () => {
  const { host, model, client } = await useOwner();
  await host.deploy({ PROVIDERS: { anthropic: { base_url: model.url } } });
  expect((await client.GET('/api/capabilities')).data.needs_setup).toBe(true);
  expect((await chat(client)).end.stop_reason).toBe('error');
  expect(model.requests).toEqual([]);
});

test("a server that is down is the operator's to fix, and its address is not shown", async () => {
  const { client } = await (await useHost()).signIn();
  const { error } = await change(client, { provider: 'anthropic', key: TEST_KEY });
  expect(error.detail).toMatch(/^Anthropic does not answer .* tell the operator/);
  expect(error.detail).not.toContain('127.0.0.1');
});

test("the address of the operator's own model server is not shown either", async () => {
  const { model, client } = await useOwner();
  model.script({ status: 401 });
  const { error } = await change(client, { key: 'sk-wrong-0123456789' });
  expect(error.detail).toMatch(/^The model server did not accept the key/);
});
