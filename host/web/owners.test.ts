import { expect, test } from 'vitest';
import api from '../../generated/openapi.json' with { type: 'json' };
import { routes } from '../../spec/runtime/server.ts';
import { CREATE_SUB, change, chat, decide, says, send, useHost, useOwner } from '../testing/fixtures.ts';

const TASK = { name: 'Brief', trigger: { kind: 'every', minutes: 60 }, prompt: 'Brief me.' };

const exampleOf = ({ path, method }) =>
  api.paths[path][method.toLowerCase()].requestBody?.content['application/json']?.example;
const closed = routes.filter((route) => !route.public);

function call(host, cookie, route, id = 'x', body = exampleOf(route)) {
  const query = route.upload ? '?name=notes.txt' : '';
  return fetch(host.url + route.path.replace(/\{\w+\}/g, id) + query, {
    method: route.method,
    headers: { Origin: host.url, Cookie: cookie },
    body: route.upload ? 'Buy milk.' : route.body && JSON.stringify(body ?? {}),
  });
}

/** Leaves an owner with a fact, a sub-tau, a task, its result, a failed turn and one that waits for approval. */
async function furnish(model, { client }, mark) {
  await change(client, { profile: mark });
  // Each owner counts facts from one, and the other owner will make a first one too.
  await client.POST('/api/facts', { body: { text: 'The first fact' } });
  const fact = (await client.POST('/api/facts', { body: { text: mark } })).data.id;
  await client.POST('/api/subs', { body: { name: 'confidant', about: mark, persona: mark } });
  const { approval } = (await client.POST('/api/tasks', { body: { ...TASK, name: mark } })).data;
  await decide(client, approval.request, 'approved');
  const [{ id: task }] = (await client.GET('/api/tasks')).data.tasks;
  model.script(says(mark));
  await client.POST('/api/tasks/{id}/run', { params: { path: { id: task } } });
  const inbox = async () => (await client.GET('/api/inbox')).data.items;
  await expect.poll(inbox).toHaveLength(1);
  const [{ id: item }] = await inbox();
  const upload = await client.POST('/api/attachments', { params: { query: { name: mark } }, body: mark });
  model.script({ status: 400 }, { steps: [{ text: mark }, CREATE_SUB] });
  const failed = await chat(client, mark);
  const waiting = await send(client, mark);
  const { request } = await waiting.until('approval');
  return {
    mark,
    waiting,
    request,
    fact,
    ids: [
      failed.id,
      failed.session,
      waiting.id,
      waiting.session,
      request,
      task,
      item,
      'confidant',
      upload.data.id,
    ],
  };
}

/** The examples' push key and speech model are refused, so that no real service is called. The upload is only text. */
const REFUSED = ['pushSubscribe', 'voiceSave', 'skillUpload', 'transcriptionCreate'];

test(
  'no route lets an owner read, cancel, approve, retry or delete what another has',
  { timeout: 600_000 },
  async () => {
    const { host, model, ...other } = await useOwner();
    const { mark, waiting, request, fact, ids } = await furnish(model, other, 'private words');
    const snapshot = () =>
      Promise.all(
        ['account', 'sessions', 'approvals', 'tasks', 'inbox', 'facts', 'subs'].map(
          async (path) => (await other.client.GET(`/api/${path}`)).data,
        ),
      );
    const before = await snapshot();

    let cookie;
    for (const route of closed) {
      cookie ??= (await host.onboard(model, 'hubot')).cookie;
      const takesId = route.path.includes('{') || route.id === 'turnCreate';
      const statuses = [];
      for (const id of takesId ? [...ids, fact] : ['']) {
        const response = await call(
          host,
          cookie,
          route,
          id,
          route.id === 'turnCreate' ? { text: 'Hello', session: id } : undefined,
        );
        const text = await response.text();
        for (const secret of [mark, other.handle, ...ids.filter((one) => one !== id)])
          expect(text, route.id).not.toContain(secret);
        // An id of another kind may not have the shape that this route takes, and an example may exist already.
        const expected = takesId ? [400, 404] : [200, 201, 202, 204, 404, 409];
        expect(response.status, route.id).toBeOneOf(REFUSED.includes(route.id) ? [400] : expected);
        statuses.push(response.status);
      }
      if (takesId) expect(statuses, route.id).toContain(404);
      // It may have signed out, removed the key or deleted the account.
      else if (route.method !== 'GET') cookie = undefined;
    }

    expect(await snapshot()).toEqual(before);
    model.script(says('Done.'));
    expect((await decide(other.client, request, 'approved')).response.status).toBe(204);
    expect((await waiting.finish()).end.stop_reason).toBe('end_turn');
  },
);

test('with no cookie, or a made-up one, every route but signing in is closed and no object is made', async () => {
  const host = await useHost();
  const [mine, theirs] = [await host.signIn('octocat'), await host.signIn('hubot')].map(({ cookie }) =>
    cookie.split('.'),
  );
  const madeUp = [
    '',
    `tau_session=${'a'.repeat(64)}.${mine[1]}`,
    'tau_session=github:7.x',
    theirs[0],
    `${theirs[0]}.${mine[1]}`,
  ];
  for (const cookie of madeUp) {
    for (const route of closed) {
      expect(await (await call(host, cookie, route)).json(), route.id).toMatchObject({
        status: 401,
        code: 'not_signed_in',
      });
    }
  }
  expect(await host.objectIds('Tau')).toHaveLength(2);
  expect(host.output()).toBe('');
});

test('what the capabilities lack answers 404, and the model is offered no lamp', async () => {
  const { host, model, client, cookie } = await useOwner();
  const { data } = await client.GET('/api/capabilities');
  expect(data).toMatchObject({
    backend: 'host',
    pages: expect.not.arrayContaining(['devices']),
    needs_setup: false,
  });
  const absent = routes.filter(
    ({ requires }) => requires && ![...data.pages, ...data.features].includes(requires),
  );
  expect(absent.map(({ id }) => id)).toEqual(
    expect.arrayContaining(['deviceList', 'routineList', 'pairingRedeem', 'setupSave']),
  );
  for (const route of absent) expect((await call(host, cookie, route)).status, route.id).toBe(404);

  model.script({ steps: [{ tool: 'lamp_set', input: { name: 'desk', on: true } }] }, says('I cannot.'));
  const turn = await chat(client);
  const offered = model.requests[0].body.tools.map((tool) => tool.function.name);
  expect(offered).toContain('schedule_task');
  expect(offered.filter((name) => /lamp|routine|shell|create_tool/.test(name))).toEqual([]);
  expect(turn.all('tool_result')).toMatchObject([{ status: 'error' }]);
});
