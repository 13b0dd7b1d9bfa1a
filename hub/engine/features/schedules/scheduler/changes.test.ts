import { expect, test } from 'vitest';
import { BELL, HOUR_MS, startRoutineRig } from '../routines/routines.fixture.ts';

const THRICE = { arguments: { times: 3 } };

test.each([
  ['its work', THRICE, '13:00'],
  ['its time', { trigger: { kind: 'daily', at: '14:00' } }, '14:00'],
])('an edit of %s keeps Skip next', async (_, edit, at) => {
  const rig = await startRoutineRig();
  const id = await rig.register();
  await rig.update(id, { skip_next: true });
  await rig.approve(rig.replace(id, edit));

  expect(await rig.routine()).toMatchObject({ skip_next: true, trigger: { at } });
  await rig.nextWake();
  expect(await rig.runs(id)).toMatchObject([{ status: 'skipped' }]);
});

test('a skip that an overdue slot has used up is not kept by an edit', async () => {
  const rig = await startRoutineRig();
  const id = await rig.register();
  await rig.update(id, { skip_next: true });
  rig.nowMs += 2 * HOUR_MS;
  await rig.approve(rig.replace(id, THRICE));

  expect(await rig.routine()).toMatchObject({ skip_next: false, last_run: { status: 'skipped' } });
});

test('an edit that began from an older definition is refused, but a pause is no change to that', async () => {
  const rig = await startRoutineRig();
  const id = await rig.register();
  await rig.update(id, { paused: true });
  expect((await rig.replace(id, { name: 'Gong', base: BELL })).response.status).toBe(200);

  for (const edit of [{ name: 'Chime' }, THRICE]) {
    const { error } = await rig.replace(id, { ...edit, base: BELL });
    expect(error).toMatchObject({ status: 409, code: 'changed_meanwhile' });
  }
  await rig.approve(rig.replace(id, { name: 'Gong', ...THRICE, base: { ...BELL, name: 'Gong' } }));
  expect(await rig.routine()).toMatchObject({ name: 'Gong', ...THRICE });
});

test('a change while an edit waits for approval is not overwritten by it', async () => {
  const rig = await startRoutineRig();
  const id = await rig.register();
  const waiting = await rig.replace(id, { ...THRICE, base: BELL });
  await rig.approve(rig.replace(id, { arguments: { times: 4 } }));

  expect(await rig.approve(waiting)).toBe(409);
  expect(await rig.routine()).toMatchObject({ arguments: { times: 4 } });
});

test('a schedule whose only time passes while it is approved either runs or is refused', async () => {
  const rig = await startRoutineRig();
  const outcomes = new Set();
  for (let reads = 0; !outcomes.has(204); reads++) {
    const beforeMs = rig.nowMs;
    const dueMs = beforeMs + 1000;
    const trigger = { kind: 'once', at: new Date(dueMs).toISOString().slice(0, 19), timezone: 'UTC' };
    const { data } = await rig.client.POST('/api/routines', { body: { ...BELL, trigger } });
    let left = reads;
    Object.defineProperty(rig, 'nowMs', { get: () => (left-- > 0 ? beforeMs : dueMs) });
    const status = await rig.decide(data.approval.request, 'approved');
    left = 0;
    await rig.engine.wake();

    outcomes.add(status);
    const routine = await rig.routine();
    if (status === 204) expect(await rig.runs(routine.id)).toMatchObject([{ status: 'ok' }]);
    else expect(routine).toBeUndefined();
  }
  expect(outcomes).toEqual(new Set([409, 204]));
});
