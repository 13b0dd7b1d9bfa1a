import { expect, test } from 'vitest';
import { attach, CREATE_SUB, decide, says, send, useOwner } from '../testing/fixtures.ts';

const WAYS = { evicted: (host) => host.evict(), killed: (host) => host.restart() };

/** The reader checks that `seq` has no gap. */
async function readAgain(client, first) {
  const turn = await (await attach(client, first.id)).finish();
  expect(turn.events.slice(0, first.events.length)).toEqual(first.events);
  expect(turn.end.stop_reason).toBe('end_turn');
  return turn;
}

async function expectOneAction(host, turn) {
  const results = turn.all('tool_result').filter(({ tool }) => tool === 'create_sub');
  expect(results).toMatchObject([{ status: 'ok', approval: 'approved' }]);
  expect(turn.all('approval')).toHaveLength(1);
  expect(await host.probe('octocat', 'query', 'SELECT tool FROM actions')).toEqual([{ tool: 'create_sub' }]);
}

test.for([
  ['killed', 'the alarm alone'],
  ['evicted', 'the next request'],
])('%s mid-reply, the turn is taken up by %s', async ([way, waker]) => {
  const { host, model, client } = await useOwner();
  model.script(
    { steps: [{ text: 'Half' }, { hold: 'cut' }] },
    { steps: [{ hold: 'resumed' }, { text: 'Whole' }] },
  );
  const first = await send(client);
  await first.until('text');
  await first.leave();
  await WAYS[way](host);
  if (waker === 'the next request') await client.GET('/api/approvals');
  await model.held('resumed');
  expect((await host.probe('octocat', 'count')).alarms).toBe(waker === 'the alarm alone' ? 1 : 0);
  model.release('resumed');
  const turn = await readAgain(client, first);
  expect(turn.all('notice')).toMatchObject([{ discard_from: 1 }]);
  expect(turn.text).toBe('Whole');
  expect(await model.requests[0].closed).toBe('aborted');
  expect(await host.probe('octocat', 'stored')).toMatchObject({ alarm: null });
});

test('evicted between two calls of one reply, each acts once', async () => {
  const { host, model, client } = await useOwner();
  model.script(
    { steps: [CREATE_SUB, { ...CREATE_SUB, input: { ...CREATE_SUB.input, name: 'baker' } }] },
    says('Made.'),
  );
  const first = await send(client);
  await decide(client, (await first.until('approval')).request, 'approved');
  const { request } = await first.until('approval');
  await first.leave();
  await host.evict();
  await decide(client, request, 'approved');
  expect((await readAgain(client, first)).all('tool_result')).toMatchObject([
    { status: 'ok' },
    { status: 'ok' },
  ]);
  expect(await host.probe('octocat', 'query', 'SELECT tool FROM actions')).toHaveLength(2);
});

test.for(Object.keys(WAYS))(
  '%s while an approval waits, it can still be given, and acts once',
  async (way) => {
    const { host, model, client } = await useOwner();
    model.script({ steps: [CREATE_SUB] }, says('Made.'));
    const first = await send(client);
    const { request } = await first.until('approval');
    await first.leave();
    await WAYS[way](host);
    expect((await client.GET('/api/approvals')).data.approvals).toMatchObject([{ request }]);
    await decide(client, request, 'approved');
    await expectOneAction(host, await readAgain(client, first));
  },
);

test.for(Object.keys(WAYS))('%s between tool calls, the action is not repeated', async (way) => {
  const { host, model, client } = await useOwner();
  const nextCall = { tool: 'current_time', input: {} };
  model.script({ steps: [CREATE_SUB] }, { steps: [{ hold: 'cut' }] }, { steps: [nextCall] }, says('Done.'));
  const first = await send(client);
  await decide(client, (await first.until('approval')).request, 'approved');
  await first.until('tool_result');
  await first.leave();
  await model.held('cut');
  await WAYS[way](host);
  const turn = await readAgain(client, first);
  await expectOneAction(host, turn);
  expect(turn.all('tool_result').map(({ tool }) => tool)).toEqual(['create_sub', 'current_time']);
});

test('a stream that is open at an eviction ends, so that the app can attach again', async () => {
  const { host, model, client } = await useOwner();
  model.script({ steps: [{ text: 'Half' }, { hold: 'cut' }] });
  const turn = await send(client);
  await turn.until('text');
  await host.evict();
  await turn.finish().catch(() => undefined);
  expect(turn.end).toBeUndefined();
});
