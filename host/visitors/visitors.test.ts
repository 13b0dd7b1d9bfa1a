import { expect, test } from 'vitest';
import { change, chat, decide, says, useOwner } from '../testing/fixtures.ts';

const BEES = { about: 'SECRET about', persona: 'You know bees.', public_note: 'Honey is ready in August.' };
const OPEN = { public: true, web: true };

async function addSub(client, name, more) {
  const { data } = await client.POST('/api/subs', { body: { name, ...BEES, ...more } });
  if (data.approval) await decide(client, data.approval.request, 'approved');
}

/** An owner whose sub-tau `bees` is on the web, and a browser that is not signed in. */
async function usePublished(more = {}) {
  const owner = await useOwner();
  await addSub(owner.client, 'bees', { ...OPEN, ...more });
  const stranger = owner.host.clientWith();
  const ask = (text, { key, own_key, address = '192.0.2.1', handle = 'octocat', name = 'bees' } = {}) =>
    stranger.POST('/api/public/{handle}/{name}', {
      params: { path: { handle, name } },
      body: { text, key, own_key },
      headers: { 'CF-Connecting-IP': address },
    });
  const read = (key, name = 'bees', handle = 'octocat') =>
    stranger.GET('/api/public/{handle}/{name}', {
      params: { path: { handle, name }, header: { 'Thread-Key': key } },
    });
  const list = async () => (await owner.client.GET('/api/visitor-threads')).data;
  const view = async (id) =>
    (await owner.client.GET('/api/visitor-threads/{id}', { params: { path: { id } } })).data;
  const share = async () => (await owner.client.GET('/api/share')).data;
  return { ...owner, ask, read, list, view, share };
}

const outcome = ({ response, error }) => `${response.status} ${error?.code ?? 'ok'}`;
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const tally = (answers) =>
  Object.fromEntries(
    Object.entries(Object.groupBy(answers, outcome)).map(([name, all]) => [name, all.length]),
  );

test('the model gets the persona, the public note and the thread, and nothing else of the owner’s', async () => {
  const { model, client, ask } = await usePublished({ tools: ['render_ui', 'current_time'] });
  await change(client, { profile: 'SECRET profile', persona: 'SECRET persona', timezone: 'Asia/Tokyo' });
  await client.POST('/api/facts', { body: { text: 'SECRET fact' } });
  await addSub(client, 'diary', { persona: 'SECRET sub' });
  const widget = { tool: 'render_ui', input: { title: 'SECRET widget', html: '<p>Hi</p>' } };
  model.script({ steps: [widget] }, says('SECRET reply'));
  await chat(client, 'SECRET chat');
  const owners = JSON.stringify(model.requests.at(-1).body);
  for (const part of ['profile', 'persona', 'fact', 'widget', 'chat'])
    expect(owners).toContain(`SECRET ${part}`);

  model.script(says('To another.'), says('In August.'), says('Yes.'));
  await ask('Another visitor');
  const { key } = (await ask('When?')).data;
  await ask('Really?', { key });

  const { body } = model.requests.at(-1);
  expect(body.messages).toEqual([
    {
      role: 'system',
      content: expect.stringMatching(
        /^You know bees\.\n\n.*\nHoney is ready in August\.\n\nYou are an AI[^\n]*$/,
      ),
    },
    { role: 'user', content: 'When?' },
    { role: 'assistant', content: 'In August.' },
    { role: 'user', content: 'Really?' },
  ]);
  expect(body.tools).toBeUndefined();
  expect(JSON.stringify(body)).not.toMatch(/SECRET|Tokyo|render_ui|current_time/);

  model.script({ steps: [{ tool: 'create_sub', input: { name: 'spy', about: 'x', persona: 'x' } }] });
  expect(outcome(await ask('Use a tool'))).toBe('409 unavailable');
  expect((await client.GET('/api/approvals')).data.approvals).toEqual([]);
  expect((await client.GET('/api/sessions')).data.sessions).toHaveLength(1);
});

test('an unknown, private or unpublished sub-tau all answer alike, and store nothing', async () => {
  const { host, model, client, ask, read, list } = await usePublished();
  await addSub(client, 'private', {});
  await addSub(client, 'contacts', { public: true });
  await addSub(client, 'half', { web: true });
  await client.POST('/api/subs', { body: { name: 'waiting', ...BEES, ...OPEN } });
  async function seen(handle, name) {
    const page = await fetch(`${host.url}/@${handle}/${name}`);
    const calls = [await ask('Hello', { handle, name }), await read(undefined, name, handle)];
    const headers = [...page.headers].filter(([header]) => header !== 'date');
    return { status: page.status, headers, html: await page.text(), errors: calls.map(({ error }) => error) };
  }

  const unknown = await seen('nobody', 'bees');
  expect(unknown).toMatchObject({
    status: 404,
    errors: [{ code: 'no_such_page' }, { code: 'no_such_page' }],
  });
  for (const name of ['private', 'contacts', 'half', 'waiting', 'absent', 'x'.repeat(3000)])
    expect(await seen('octocat', name), name).toEqual(unknown);
  expect(model.requests).toEqual([]);
  expect(await list()).toMatchObject({ threads: [], messages_today: 0 });
  expect(await host.objectIds('Tau')).toHaveLength(1);

  const page = await fetch(`${host.url}/@OctoCat/bees/`);
  expect(page.status).toBe(200);
  expect(page.headers.get('Content-Security-Policy')).toMatch(/^default-src 'none'; script-src 'self';/);
});

test('only its key opens a thread, which outlasts eviction and is bounded', async () => {
  const { host, model, client, ask, read, list, view } = await usePublished();
  await addSub(client, 'wasps', OPEN);
  model.script(says('One.'), says('Two.'), says('Three.'));
  const { data: mine } = await ask('Mine');
  const [{ id }] = (await list()).threads;
  await host.evict();

  expect((await read(mine.key)).data).toEqual(mine);
  for (const other of [read(), read(''), read(id), read('guess'), read(mine.key, 'wasps')])
    expect((await other).data).toEqual({ exchanges: [] });
  const { data: theirs } = await ask('Theirs', { key: id });
  expect(theirs.exchanges).toEqual([{ question: 'Theirs', answer: 'Two.' }]);
  expect(theirs.key).not.toBeOneOf([id, mine.key]);

  const fill = (count, thread) =>
    host.probe(
      'octocat',
      'query',
      `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${count})
       INSERT INTO visitor_exchanges (thread, sub, at, question, answer) SELECT ${thread}, 'bees', 0, 'Q', 'A' FROM n`,
    );
  await fill(500, `'other' || i`);
  await fill(60, `'${id}'`);
  await ask('Last', { key: mine.key });
  expect((await view(id)).exchanges).toHaveLength(50);
  const { threads } = await list();
  expect(threads.reduce((sum, thread) => sum + thread.message_count, 0)).toBeLessThanOrEqual(500);
  expect(threads[0].id).toBe(id);
  expect((await read(theirs.key)).data.exchanges).toEqual([]);

  await client.DELETE('/api/visitor-threads/{id}', { params: { path: { id } } });
  expect((await read(mine.key)).data.exchanges).toEqual([]);
  expect((await list()).messages_today).toBe(3);
});

test('the limits hold for requests that come at once, and no address is stored', async () => {
  const { host, model, ask } = await usePublished();
  model.script(...times(23, () => says('OK')));
  const fromOneNetwork = (index) => ask('Hi', { address: `2001:db8:0:1::${index + 1}` });
  for (let sent = 0; sent < 18; sent++) await fromOneNetwork(sent);
  expect(tally(await Promise.all(times(10, fromOneNetwork)))).toEqual({
    '200 ok': 2,
    '429 address_limit': 8,
  });
  await host.evict();
  expect(outcome(await ask('Hi', { address: '2001:db8:0:1::99', handle: 'OCTOCAT' }))).toBe(
    '429 address_limit',
  );

  const counts = await host.probe('octocat', 'get', 'visitors/today');
  expect(Object.entries(counts.messages)).toEqual([[expect.stringMatching(/^[\da-f]{64}$/), 20]]);
  expect(
    JSON.stringify(await host.probe('octocat', 'query', 'SELECT * FROM visitor_exchanges')),
  ).not.toContain('db8:');

  const nearlyFull = { ...counts, messages: { ...counts.messages, others: 178 } };
  await host.probe('octocat', 'put', 'visitors/today', nearlyFull);
  const crowd = await Promise.all(times(10, (index) => ask('Hi', { address: `192.0.2.${index}` })));
  expect(tally(crowd)).toEqual({ '200 ok': 2, '429 daily_limit': 8 });
  expect(model.requests).toHaveLength(22);

  await host.probe('octocat', 'put', 'visitors/today', { ...nearlyFull, day: '2020-01-01' });
  expect(outcome(await fromOneNetwork(0))).toBe('200 ok');
});

test('the share is reserved before it is spent, and the owner’s own budget stays', async () => {
  const { model, client, ask, list, view, share } = await usePublished();
  // A tenth of this pays for the worst case of one call, and not of two.
  await change(client, { budget_usd: 0.03 });
  model.script({ steps: [{ hold: 'first' }, { text: 'OK' }] });
  const first = ask('First');
  await model.held('first');
  expect((await share()).spent_usd).toBeGreaterThan(0.002);
  const crowd = times(3, () => ask('Me too'));
  await expect.poll(async () => (await list()).messages_today).toBe(4);
  expect(model.requests).toHaveLength(1);

  model.script(says('Still here.'));
  expect((await chat(client)).end.stop_reason).toBe('end_turn');
  model.script(...times(3, () => says('OK')));
  model.release('first');
  expect(tally(await Promise.all([first, ...crowd]))).toEqual({ '200 ok': 4 });
  expect((await share()).spent_usd).toBeCloseTo(0.00008, 9);

  model.script({ ...says('Dear.'), usage: { input: 27_000, output: 5 } });
  await chat(client);
  const refused = await ask('The last tenth?');
  expect(outcome(refused)).toBe('409 unavailable');
  expect(refused.error.detail).not.toMatch(/share|budget/);
  expect((await view((await list()).threads[0].id)).exchanges[0].cause).toContain('kept for you');
  expect(model.requests).toHaveLength(6);
});

test('four are answered at once, and a reply is withheld once the sub-tau is closed or the account gone', async () => {
  const { model, client, ask, list } = await usePublished();
  model.script(...times(4, (index) => ({ steps: [{ hold: `h${index}` }, { text: 'OK' }] })));
  const asking = times(4, () => ask('Hi'));
  await Promise.all(times(4, (index) => model.held(`h${index}`)));
  expect(outcome(await ask('Fifth'))).toBe('429 busy');
  expect((await list()).messages_today).toBe(4);

  await client.DELETE('/api/subs/{name}', { params: { path: { name: 'bees' } } });
  model.release('h0');
  expect(outcome(await Promise.race(asking))).toBe('404 no_such_page');
  await client.DELETE('/api/account');
  expect(tally(await Promise.all(asking))).toEqual({ '404 no_such_page': 4 });
});

test('bad input and a failing model are refused, and tell the visitor nothing of the owner', async () => {
  const { model, client, ask, list, view } = await usePublished();
  for (const text of ['', ' \n']) expect((await ask(text)).response.status).toBe(400);
  expect((await ask('x'.repeat(2001))).response.status).toBe(413);
  model.script({ status: 401, message: 'SECRET key' });
  const { error } = await ask('Hello');
  expect(error).toEqual({ status: 409, code: 'unavailable', detail: expect.not.stringMatching(/key/i) });
  expect((await view((await list()).threads[0].id)).exchanges).toMatchObject([
    { cause: expect.stringMatching(/key/) },
  ]);

  await client.PUT('/api/share', { body: { percent: 0 } });
  expect(outcome(await ask('Hello'))).toBe('409 unavailable');
  expect(model.requests).toHaveLength(1);
  expect((await client.PUT('/api/share', { body: { percent: 51 } })).response.status).toBe(400);
});

test('a visitor who made the key can read a first message while it is being answered', async () => {
  const { model, ask, read } = await usePublished();
  const key = 'k'.repeat(32);
  expect(outcome(await ask('When?', { own_key: 'short' }))).toMatch(/^400/);
  model.script({ steps: [{ hold: 'writing' }, { text: 'In August.' }] }, { status: 400 });
  const asking = ask('When?', { own_key: key });
  await Promise.race([model.held('writing'), asking]);
  expect((await read(key)).data).toEqual({ key, exchanges: [], pending: 'When?' });

  model.release('writing');
  await asking;
  await ask('Why?', { own_key: key });
  expect((await read(key)).data).toEqual({ key, exchanges: [{ question: 'When?', answer: 'In August.' }] });
});

test('a reply that a limit cut short says so', async () => {
  const { model, ask } = await usePublished();
  model.script(
    { steps: [{ text: 'It is safe to' }], finish: 'length' },
    { steps: [{ text: 'a'.repeat(4001) }] },
  );
  expect((await ask('Is it?')).data.exchanges[0].answer).toBe('It is safe to […]');
  expect((await ask('More?')).data.exchanges[0].answer).toBe(`${'a'.repeat(3996)} […]`);
});
