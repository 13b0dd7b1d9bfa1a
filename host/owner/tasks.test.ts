import { expect, test } from 'vitest';
import { decide, NOTHING_STORED, says, useOwner } from '../testing/fixtures.ts';

const BRIEF = { name: 'Brief', trigger: { kind: 'every', minutes: 60 }, prompt: 'Brief me.' };
const HOUR_MS = 3_600_000;

async function register(client, task) {
  const { data } = await client.POST('/api/tasks', { body: { ...BRIEF, ...task } });
  await decide(client, data.approval.request, 'approved');
  return (await client.GET('/api/tasks')).data.tasks.at(-1);
}

test('a task fires from the alarm alone after an eviction, once, and leaves no alarm', async () => {
  const { host, model, client } = await useOwner();
  model.script(
    { steps: [{ hold: 'fired' }, { tool: 'notify', input: { text: 'Umbrella' } }] },
    says('Rain.'),
  );
  const at = new Date(Date.now() + HOUR_MS).toISOString().slice(0, 19);
  const { id } = await register(client, {
    trigger: { kind: 'once', at, timezone: 'UTC' },
    tools: ['notify'],
  });
  expect((await host.probe('octocat', 'stored')).alarm).toBe(Date.parse(`${at}Z`));
  expect(model.requests).toEqual([]);
  await host.probe('octocat', 'count');
  await host.probe('octocat', 'abortJustBeforeAlarm');

  await model.held('fired');
  expect(await host.probe('octocat', 'now')).toBeGreaterThanOrEqual(Date.parse(`${at}Z`));
  expect((await host.probe('octocat', 'count')).alarms).toBeGreaterThan(0);
  model.release('fired');
  await expect.poll(() => host.probe('octocat', 'stored')).toMatchObject({ alarm: null });

  await host.evict();
  expect((await client.GET('/api/inbox')).data.items).toMatchObject([
    { text: 'Rain.' },
    { text: 'Umbrella' },
  ]);
  expect((await client.GET('/api/tasks')).data).toMatchObject({
    tasks: [{ id, state: 'finished', last_run: { status: 'ok' } }],
    channels: ['app'],
  });
  expect(model.requests).toHaveLength(2);
});

test('the host has tasks but no routines, and deleting an account ends a run and leaves no alarm', async () => {
  const { host, model, client } = await useOwner();
  const { pages } = (await client.GET('/api/capabilities')).data;
  expect(pages).toContain('tasks');
  expect(pages).not.toContain('routines');
  const tools = (await client.GET('/api/tools')).data.tools.map(({ name }) => name);
  expect(tools).toEqual(
    expect.arrayContaining(['schedule_task', 'list_schedules', 'remove_schedule', 'notify']),
  );
  expect(tools).not.toContain('add_routine');
  expect((await client.GET('/api/routines')).response.status).toBe(404);

  const { id, next } = await register(client);
  expect((await host.probe('octocat', 'stored')).alarm).toBe(Date.parse(next));
  model.script({ steps: [{ hold: 'never' }] });
  await client.POST('/api/tasks/{id}/run', { params: { path: { id } } });
  await model.held('never');
  expect((await client.DELETE('/api/account')).response.status).toBe(204);
  expect(await model.requests[0].closed).toBe('aborted');
  expect(await host.probe('octocat', 'stored')).toEqual(NOTHING_STORED);
});
