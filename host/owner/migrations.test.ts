import { expect, test } from 'vitest';
import { expectAnswers } from '../../hub/testing/releases/answers.ts';
import { expectTaskToRun } from '../../hub/testing/releases/carry-on.ts';
import { useStoredHost } from '../../hub/testing/releases/host.ts';
import { NEXT_MIGRATION } from '../../hub/testing/releases/next-release.ts';
import { countRows } from '../../hub/testing/releases/stored.ts';
import { eventually, says } from '../../hub/testing/releases/story.ts';

const OF_HOST = ['ALTER TABLE contacts ADD COLUMN nickname TEXT'];

async function useObject() {
  const host = await useStoredHost();
  const probe = (...call) => host.probe('octocat', ...call);
  // The fixture's own alarm is long overdue, and must not start the object behind the test's back.
  await probe('ring');
  async function sessions() {
    const response = await fetch(`${host.url}/api/sessions`, { headers: { Cookie: host.notes.cookie } });
    return { status: response.status, ...(await response.json()) };
  }
  return { ...host, probe, sessions, rows: () => countRows(host.query) };
}

test('an upgrade that is cut off after each write has a bookmark and loses nothing, and tasks still run', async () => {
  const host = await useObject();
  const { probe, notes, owner } = host;
  const before = await host.rows();
  const stored = await probe('get', 'last-upgrade');
  await probe('addMigrations', OF_HOST, NEXT_MIGRATION);
  await probe('abort');

  let cutOffs = 0;
  // Each try gets one write further than the last.
  for (; ; cutOffs++) {
    await probe('resetAfterWrites', cutOffs + 1);
    if ((await probe('get', 'account')).handle) break;
  }
  expect(cutOffs).toBeGreaterThan(NEXT_MIGRATION.length);
  const { bookmark } = await probe('get', 'last-upgrade');
  expect(bookmark).not.toBe(stored?.bookmark);
  await eventually(host.output).toContain(`octocat. Its bookmark from before is ${bookmark}`);
  await probe('abort');
  const after = { ...before, migrations: before.migrations + 1, host_migrations: before.host_migrations + 1 };
  expect(await host.rows()).toEqual(after);
  await expectAnswers(owner, notes.answers);

  // This host is the old release again, which must refuse the object and keep an alarm for it.
  const slotMs = Date.parse(notes.answers['/tasks'].tasks[0].next);
  await host.restartAt(slotMs);
  const refusal = { code: 'unreadable_data', detail: expect.stringContaining('newer tau') };
  expect(await host.sessions()).toMatchObject({ status: 503, ...refusal });
  await expect(host.signIn()).rejects.toThrow('newer tau');
  await probe('ring');
  expect((await probe('stored')).alarm).toBeGreaterThan(slotMs);
  expect(await host.rows()).toEqual(after);
  expect(host.output()).toMatch(/octocat cannot be opened.*format \d+.*Upgrade tau/);

  host.model.script(says('Buy frames.'));
  await probe('addMigrations', OF_HOST, NEXT_MIGRATION);
  await probe('abort');
  await expectTaskToRun(owner);
});

test('an upgrade that fails changes neither ledger, and a newer account is refused', async () => {
  const host = await useObject();
  const { probe } = host;
  const before = await host.rows();
  await probe('addMigrations', OF_HOST, [...NEXT_MIGRATION, 'DROP TABLE no_such_table']);
  await probe('abort');
  expect(await host.sessions()).toMatchObject({
    status: 503,
    detail: expect.stringContaining('not be upgraded'),
  });
  expect(await host.rows()).toEqual(before);

  await probe('put', 'account', { ...(await probe('get', 'account')), version: 2 });
  await probe('abort');
  expect(await host.sessions()).toMatchObject({ status: 503, detail: expect.stringContaining('newer tau') });
});
