import { expect, test } from 'vitest';
import { HOUR_MS, startRoutineRig } from './routines.fixture.ts';

function editTrigger(rig, keys) {
  const file = JSON.parse(rig.fileText());
  Object.assign(file.routines[0].trigger, keys);
  rig.writeFile(JSON.stringify(file));
}

test("a sun routine keeps the owner's place, fires until its last day, and is then finished", async () => {
  const rig = await startRoutineRig();
  const trigger = { kind: 'sun', event: 'sunset', offset_minutes: -15, until: '2026-12-26' };
  expect((await rig.propose({ trigger })).error.detail).toContain('latitude and longitude');
  const parsed = await rig.client.POST('/api/triggers/parse', { body: { text: 'at sunset' } });
  expect(parsed.error.code).toBe('no_place');
  rig.settings.place = { latitude: 41.01, longitude: 28.98 };
  const asked = await rig.propose({ trigger });
  const { firings } = asked.data.approval.schedule;
  expect(firings).toHaveLength(2);
  await rig.approve(asked);
  rig.settings.place = undefined;

  await rig.nextWake();
  await rig.nextWake();
  const { id, state, next } = await rig.routine();
  expect((await rig.runs(id)).map(({ at }) => at).reverse()).toEqual(firings);
  expect({ state, next, rung: rig.rung.length }).toEqual({ state: 'finished', next: null, rung: 2 });
});

test('a stray key is refused by name in a route, a tool and the file', async () => {
  const rig = await startRoutineRig();
  const trigger = { kind: 'daily', at: '13:00', ends: '2027-03-01' };
  expect((await rig.client.POST('/api/triggers/preview', { body: { trigger } })).error.detail).toContain(
    'ends',
  );
  expect((await rig.propose({ trigger })).error.detail).toContain('ends');
  await rig.register();
  editTrigger(rig, trigger);
  expect(await rig.routine()).toMatchObject({
    state: 'unapproved',
    fault: expect.stringContaining('"ends"'),
  });
});

test('an approval of 0.1.0 holds beside a stray key, and the end that was ignored now counts', async () => {
  const rig = await startRoutineRig();
  await rig.register();
  rig.sql.exec("UPDATE schedules SET body = json_remove(body, '$.exactKeys')");
  editTrigger(rig, { note: 'for the cat', until: '2026-12-25' });
  expect((await rig.routine()).state).toBe('active');
  await rig.nextWake();
  await rig.wakeAt(rig.nowMs + 24 * HOUR_MS);
  expect([(await rig.routine()).state, rig.rung.length]).toEqual(['finished', 1]);
});
