import { expect, test } from 'vitest';
import { allContent, change, chat, says, useOwner } from '../testing/fixtures.ts';
import { TEST_KEY } from '../testing/host-process.ts';
import { endOfKey, openKey, sealKey } from './vault.ts';

test('a sealed key opens only with the same vault key, owner and provider', async () => {
  const seal = { vaultKey: 'k'.repeat(32), owner: 'github:1', provider: 'openai' };
  const sealed = await sealKey(TEST_KEY, seal);
  expect(await openKey(sealed, seal)).toBe(TEST_KEY);
  for (const name of Object.keys(seal))
    expect(await openKey(sealed, { ...seal, [name]: `${seal[name]}2` })).toBeUndefined();
  expect((await sealKey(TEST_KEY, seal)).iv).not.toEqual(sealed.iv);
});

test('no more than four characters of a key are shown, and no more than half', () => {
  expect(['a', 'abcd', 'abcdefg', 'abcdefghijkl'].map(endOfKey)).toEqual(['', 'cd', 'efg', 'ijkl']);
});

test('the stored bytes hold neither the key nor the cookie', async () => {
  const { host, model, client, cookie } = await useOwner({}, { key: TEST_KEY });
  model.script(says('A plain reply'));
  await chat(client);
  const stored = allContent(host.dataDir);
  expect(stored).toContain('A plain reply');
  for (const secret of [TEST_KEY.slice(0, 12), btoa(TEST_KEY).slice(0, 12), cookie.split('.')[1]]) {
    expect(stored).not.toContain(secret);
  }
});

test("one owner's sealed key is of no use in another's object", async () => {
  const { host, model } = await useOwner();
  const { client } = await host.signIn('hubot');
  await host.probe('hubot', 'copyKeyFrom', 'development:octocat');
  expect((await chat(client)).all('error')[0].message).toContain('can no longer be opened');
  expect(model.requests).toEqual([]);
});

test('after VAULT_KEY changes, the owner keeps their chats and is asked for the key again', async () => {
  const { host, model, client } = await useOwner();
  model.script(says('Before'), says('OK'), says('After'));
  const { session } = await chat(client);
  await host.deploy({ VAULT_KEY: 'another vault key, just as long as the first' });
  expect((await chat(client, 'Hello', session)).all('error')[0].message).toContain(
    'enter it again in Settings',
  );
  expect((await client.GET('/api/account')).data.key_last_four).toBeUndefined();
  await change(client, { key: TEST_KEY });
  expect((await chat(client, 'Hello', session)).text).toBe('After');
});
