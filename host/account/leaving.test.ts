import { globSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  allContent,
  attach,
  change,
  chat,
  CREATE_SUB,
  NOTHING_STORED,
  says,
  send,
  statusOf,
  useOwner,
} from '../testing/fixtures.ts';

const HELD = { steps: [{ text: 'Half' }, { hold: 'reply' }, { text: ' and whole' }] };
const signOut = (client, body) => client.POST('/api/account/sign-out', { body });

test("signing out ends that browser's streams, everywhere ends all, and the turn goes on", async () => {
  const { host, model, client: first } = await useOwner();
  const [second, third] = [(await host.signIn()).client, (await host.signIn()).client];
  model.script(HELD);
  const turn = await send(first);
  const watching = await attach(second, turn.id);

  const { response } = await signOut(first, {});
  expect(response.headers.get('Set-Cookie')).toMatch(/^tau_session=; Max-Age=0; Path=\//);
  expect((await turn.finish()).end).toBeUndefined();
  expect(await Promise.all([first, second, third].map(statusOf))).toEqual([401, 200, 200]);

  await signOut(third, { everywhere: true });
  expect((await watching.finish()).end).toBeUndefined();
  expect(await Promise.all([second, third].map(statusOf))).toEqual([401, 401]);

  model.release('reply');
  expect((await (await attach((await host.signIn()).client, turn.id)).finish()).text).toBe('Half and whole');
});

test('a sign-in lasts 30 days, and its row goes at the next one', async () => {
  const { host, client } = await useOwner();
  const keys = async () => (await host.probe('octocat', 'stored')).keys;
  const row = (await keys()).find((key) => key.startsWith('sign-in/'));
  expect(((await host.probe('octocat', 'get', row)) - Date.now()) / 86_400_000).toBeCloseTo(30);
  await host.probe('octocat', 'put', row, Date.now() - 1000);
  expect(await statusOf(client)).toBe(401);
  await host.signIn();
  expect(await keys()).not.toContain(row);
});

test('deleting an account leaves nothing, even with a reply, an approval and a try under way', async () => {
  const { host, model, client } = await useOwner();
  await change(client, { profile: 'private words' });
  model.script(says('private words'), { steps: [CREATE_SUB] }, HELD, {
    steps: [{ hold: 'try' }, { text: 'OK' }],
  });
  await chat(client, 'private words');
  const waiting = await send(client);
  await waiting.until('approval');
  const running = await send(client);
  await model.held('reply');
  const trying = change(client, { key: 'sk-another-key' });
  await model.held('try');

  expect((await client.DELETE('/api/account')).response.status).toBe(204);
  await Promise.all([waiting.finish(), running.finish()]);
  expect(await model.requests[2].closed).toBe('aborted');
  model.release('try');
  expect((await trying).error.code).toBe('not_signed_in');
  expect(await statusOf(client)).toBe(401);
  expect(await host.probe('octocat', 'stored')).toEqual(NOTHING_STORED);

  await host.restart();
  expect(await statusOf(client)).toBe(401);
  expect(await host.probe('octocat', 'stored')).toEqual(NOTHING_STORED);
  await host.kill();
  // Left out: workerd's own journal of alarms, which names each object that has had one.
  for (const file of globSync(join(host.dataDir, 'do/*/metadata.sqlite*'))) rmSync(file);
  expect(allContent(host.dataDir).match(/private words|octocat/)).toBeNull();
});

test('whoever signs in after deleting starts afresh, and the old cookie stays dead', async () => {
  const { host, model, client: old } = await useOwner();
  model.script(says('Old'));
  await chat(old);
  await old.DELETE('/api/account');
  expect((await old.GET('/api/sessions')).error).toMatchObject({ status: 401, account_deleted: true });
  const { client, handle } = await host.onboard(model);
  // The same answer as after signing out, when a browser must keep its drafts.
  expect((await old.GET('/api/sessions')).error).not.toHaveProperty('account_deleted');
  expect([handle, await statusOf(old)]).toEqual(['octocat', 401]);
  expect((await client.GET('/api/sessions')).data.sessions).toEqual([]);
  model.script(says('New'));
  expect((await chat(client)).text).toBe('New');
});

test('a deletion that a restart cut off is finished by the alarm', async () => {
  const { host, client } = await useOwner();
  await host.probe('octocat', 'markDeleted');
  await host.evict();
  expect(await statusOf(client)).toBe(401);
  await expect.poll(() => host.probe('octocat', 'stored'), { timeout: 30_000 }).toEqual(NOTHING_STORED);
});
