import { expect, test } from 'vitest';
import { chat, CREATE_SUB, says, send, useOwner } from '../testing/fixtures.ts';

test('a 500-word reply streamed over ten seconds writes at most 150 rows', async ({ annotate }) => {
  const { host, model, client } = await useOwner();
  model.script({ steps: Array.from({ length: 500 }, () => [{ text: 'word ' }, { pause_ms: 20 }]).flat() });
  await host.probe('octocat', 'count');
  const turn = await chat(client);
  expect(turn.text).toBe('word '.repeat(500));
  const { rows, sqlRows, alarmWrites } = await host.probe('octocat', 'count');
  await annotate(
    `${rows} rows: ${sqlRows} by SQL for ${turn.events.length} events, and ${alarmWrites} by the alarm`,
  );
  expect(sqlRows).toBeGreaterThan(turn.events.length);
  expect(rows).toBeLessThanOrEqual(150);
});

test('a long turn goes on from a new alarm well before 50 outside requests', async () => {
  const { host, model, client } = await useOwner({ vars: { MAX_MODEL_CALLS: 61 } });
  model.script(
    ...Array.from({ length: 60 }, () => ({ steps: [{ tool: 'current_time', input: {} }] })),
    says('Done.'),
  );
  await host.probe('octocat', 'count');
  const turn = await chat(client);
  expect([turn.text, turn.end.stop_reason, turn.all('notice')]).toEqual(['Done.', 'end_turn', []]);
  const { requestsByWake } = await host.probe('octocat', 'count');
  expect(requestsByWake.reduce((sum, count) => sum + count)).toBe(61);
  // Half, because a model call can take two requests.
  expect(Math.max(...requestsByWake)).toBeLessThan(25);
});

test('a turn stops at 24 model calls by default', async () => {
  const { model, client } = await useOwner();
  model.script(...Array.from({ length: 25 }, () => ({ steps: [{ tool: 'current_time', input: {} }] })));
  expect((await chat(client)).end.stop_reason).toBe('limit_turns');
  expect(model.requests).toHaveLength(24);
});

test('an idle owner has no alarm, and neither polling nor waking writes a row', async () => {
  const { host, model, client } = await useOwner();
  model.script(says('Hi'), { steps: [CREATE_SUB] });
  const { session } = await chat(client);
  expect(await host.probe('octocat', 'stored')).toMatchObject({ alarm: null });

  async function rowsWrittenByPolling() {
    await host.probe('octocat', 'count');
    await host.evict();
    for (const path of ['capabilities', 'account', 'approvals', 'sessions', `sessions/${session}`]) {
      expect((await client.GET(`/api/${path}`)).response.status).toBe(200);
    }
    return (await host.probe('octocat', 'count')).rows;
  }
  expect(await rowsWrittenByPolling()).toBe(0);

  const waiting = await send(client);
  const { expires_at } = await waiting.until('approval');
  await waiting.leave();
  expect(await rowsWrittenByPolling()).toBe(0);
  expect((await host.probe('octocat', 'stored')).alarm / 1000).toBeCloseTo(expires_at, -1);
});
