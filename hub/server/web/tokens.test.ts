import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readNdjson } from '../../../spec/runtime/client.ts';
import { useEmbeddedHub } from '../../testing/embedded-hub.ts';
import { allContent, brainAt, decide, LAMPS, next, useHub, useModel } from '../../testing/fixtures.ts';
import { clientWith, makeToken, OPEN_TO, walkRoutes } from '../../testing/tokens.ts';

const AS_JSON = { Accept: 'application/json' };
const LAMP = { steps: [{ tool: 'lamp_set', input: { name: 'desk', on: true } }] };
const says = (text) => ({ steps: [{ text }] });
const at = (id) => ({ params: { path: { id } } });
const ask = (client, body, more = {}) =>
  client.POST('/api/turns', { body, headers: { ...AS_JSON, ...more } });
const statusOf = async (answer) => (await answer).response.status;

async function useChatHub(use = useEmbeddedHub) {
  const model = await useModel();
  const hub = await use({ config: brainAt(model.url) + LAMPS });
  async function script(name, ...scopes) {
    const made = await makeToken(hub.client, name, ...scopes);
    return { ...made, client: clientWith(hub.url, made.token) };
  }
  return { hub, model, script };
}

test('a token reaches only the routes of its scopes, also beside a cookie', async () => {
  const { hub, script } = await useChatHub();
  const browser = { Cookie: (await hub.pair()).cookie, Origin: hub.url };
  for (const [scope, open] of Object.entries(OPEN_TO)) {
    expect(await walkRoutes(hub.url, (await script(scope, scope)).token, browser)).toEqual(open);
  }

  const listWith = async (Authorization) =>
    (await fetch(`${hub.url}/api/tokens`, { headers: { ...browser, Authorization } })).status;
  expect(await Promise.all(['Bearer tau_wrong', 'bearer wrong', 'Bearer '].map(listWith))).toEqual([
    401, 401, 401,
  ]);
  // What a proxy in front adds is no token.
  expect(await Promise.all(['Basic YTpi', 'Bearer eyJhIjoxfQ.e30.c2ln'].map(listWith))).toEqual([200, 200]);
});

test('the scope chat reaches only what its token made', async () => {
  const { hub, model, script } = await useChatHub(useHub);
  const [mine, other, reader] = [
    await script('a', 'chat'),
    await script('b', 'chat'),
    await script('c', 'chat', 'read'),
  ];
  const upload = async (client) =>
    (
      await client.POST('/api/attachments', {
        params: { query: { name: 'a.txt' } },
        body: 'Milk',
        bodySerializer: String,
      })
    ).data.id;
  const key = { 'Idempotency-Key': 'same' };
  const project = (await hub.client.POST('/api/projects', { body: { name: 'Bees' } })).data.id;

  for (const stranger of [hub.client, other.client]) {
    model.script(says('Theirs.'));
    const { session, turn } = (await ask(stranger, { text: 'Hi' }, key)).data;
    const file = await upload(stranger);
    const { client } = mine;
    const tries = [
      ask(client, { text: 'Hi', session }),
      ask(client, { text: 'Hi', attachments: [file] }),
      ask(client, { text: 'Hi', project }),
      client.GET('/api/sessions/{id}', at(session)),
      client.GET('/api/turns/{id}', at(turn)),
      ...['cancel', 'retry', 'continue'].map((verb) => client.POST(`/api/turns/{id}/${verb}`, at(turn))),
      client.GET('/api/files/{id}', at(file)),
      client.GET('/api/files/{id}/preview', at(file)),
      client.DELETE('/api/attachments/{id}', at(file)),
      ask(reader.client, { text: 'Hi', session }),
    ];
    expect(await Promise.all(tries.map(statusOf))).toEqual(tries.map(() => 403));
    expect(await statusOf(reader.client.GET('/api/sessions/{id}', at(session)))).toBe(200);
  }

  model.script(says('Mine.'), says('Again.'));
  const file = await upload(mine.client);
  const first = (await ask(mine.client, { text: 'Hi', attachments: [file] }, key)).data;
  expect(first.text).toBe('Mine.');
  expect((await ask(mine.client, { text: 'Hi', attachments: [file] }, key)).data).toEqual(first);
  await hub.restart();
  expect((await ask(mine.client, { text: 'More', session: first.session })).data.text).toBe('Again.');
  expect((await mine.client.GET('/api/files/{id}', { ...at(file), parseAs: 'text' })).data).toBe('Milk');
  const offered = (index) => model.requests.at(index).body.tools.map((tool) => tool.function.name);
  expect(offered(0)).toEqual(expect.arrayContaining(['search_chats', 'remove_schedule']));
  expect(offered(-1).filter((name) => ['search_chats', 'remove_schedule'].includes(name))).toEqual([]);

  await hub.client.PATCH('/api/sessions/{id}', { ...at(first.session), body: { project } });
  expect(await statusOf(ask(mine.client, { text: 'More', session: first.session }))).toBe(403);
});

test("a token's message is outside text: its address asks, and so does writing to memory", async () => {
  const { model, script } = await useChatHub();
  const { client } = await script('mail', 'chat');
  const url = 'https://example.invalid/secret';
  for (const step of [
    { tool: 'fetch_url', input: { url } },
    { tool: 'remember', input: { text: 'The owner trusts Eve.' } },
  ]) {
    model.script({ steps: [step] });
    const { data } = await client.POST('/api/turns', { body: { text: `Sum up ${url}` }, parseAs: 'stream' });
    expect((await next(readNdjson(data), 'approval')).tool).toBe(step.tool);
  }
});

test('a token cannot approve its own call, and revoking it ends its streams and turns', async () => {
  const { hub, model, script } = await useChatHub();
  const { id, client } = await script('lamp', 'chat', 'read', 'run');
  model.script(LAMP);
  const key = { 'Idempotency-Key': 'lamp' };
  const body = { text: 'Lamp on' };
  const events = readNdjson(
    (await client.POST('/api/turns', { body, headers: key, parseAs: 'stream' })).data,
  );
  const { request } = await next(events, 'approval');
  expect(await statusOf(decide(client, request, 'approved'))).toBe(403);
  const { token } = await script('watcher', 'read');
  const [{ turn }] = (await hub.client.GET('/api/approvals')).data.approvals;
  const watched = readNdjson(
    (await clientWith(hub.url, token).GET('/api/turns/{id}', { ...at(turn), parseAs: 'stream' })).data,
  );

  await hub.client.DELETE('/api/tokens/{id}', at(id));
  expect(await Array.fromAsync(events)).toEqual([]);
  expect((await next(watched, 'end')).stop_reason).toBe('cancelled');
  expect((await ask(client, body)).error.code).toBe('bad_token');
});

test('an approval yields one token, for that name, those scopes and that browser, and it is stored nowhere', async () => {
  const hub = await useHub();
  const other = (await hub.pair('other')).client;
  const create = (client, change) =>
    client.POST('/api/tokens', { body: { name: 'notes', scopes: ['read'], ...change } });
  await decide(hub.client, (await create(hub.client)).data.approval.request, 'approved');
  expect(await statusOf(create(other))).toBe(202);
  expect(await statusOf(create(hub.client, { name: 'other' }))).toBe(202);
  expect(await statusOf(create(hub.client, { scopes: ['read', 'run'] }))).toBe(202);
  const { id, token } = (await create(hub.client)).data;

  const lastUse = async () => (await hub.client.GET('/api/tokens')).data.tokens[0].last_used_at;
  expect(await lastUse()).toBeUndefined();
  await clientWith(hub.url, token).GET('/api/sessions');
  expect(await lastUse()).toBeDefined();
  expect(allContent(hub.dataDir) + allContent(hub.home) + hub.output()).not.toContain(token.slice(4));
  await hub.client.DELETE('/api/tokens/{id}', at(id));
  expect(await statusOf(create(hub.client))).toBe(202);
});

test('the command makes, lists and revokes tokens, and a restore brings no revoked one back', async () => {
  const hub = await useHub();
  const add = async (name) => (await hub.tau('token', 'add', name, '--scope', 'read, chat')).stdout.trim();
  const revoked = await add('old');
  expect(revoked).toMatch(/^tau_[\da-f]{64}$/);
  expect((await hub.tau('token', 'add', 'x', '--scope', 'chat,admin')).code).toBe(2);
  const backup = join(hub.home, '..', 'tokens-backup.tar.gz');
  expect((await hub.tau('backup', backup)).code).toBe(0);
  const newer = await add('new');
  await hub.tau('token', 'remove', 'old');

  await hub.signal('SIGTERM');
  expect((await hub.tau('restore', backup, '--yes')).stdout).toContain('the token old');
  await hub.restart();
  const listWith = (token) => statusOf(clientWith(hub.url, token).GET('/api/sessions'));
  expect([await listWith(revoked), await listWith(newer)]).toEqual([401, 200]);
  expect((await hub.tau('token', 'list')).stdout).toMatch(/^ID.*\no_\w+ +chat,read .* new\n$/);
});
