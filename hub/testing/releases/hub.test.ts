// Every later release must pass these as they are, on the fixtures as they are.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { restoreBackup } from '../../server/backup/restore.ts';
import { expectAnswers } from './answers.ts';
import { expectTaskToRun, expectToCarryOn } from './carry-on.ts';
import { rowsIn, useFolders, useHubOn, useStoredFolders } from './hub.ts';
import { expectToImportWhole } from './imported.ts';
import { Owner } from './owner.ts';
import { fixtureFile, notesOf, RELEASES } from './stored.ts';
import { calls, eventually, says } from './story.ts';

describe.each(RELEASES)('the hub of %s', (release) => {
  const notes = notesOf(release, 'hub');

  test('its folders show all that they showed, and work goes on in them', async () => {
    const hub = await useHubOn(await useStoredFolders(release));
    const { model } = hub;
    const locked = new Owner(await hub.startAt(notes.madeAtMs), notes.cookie);
    await expect(locked.get('/sessions')).rejects.toThrow('423');
    let owner = await hub.openAt(notes.madeAtMs, notes);
    await expectAnswers(owner, notes.answers);
    await expectToCarryOn(owner, model);

    model.script(calls('count_frames', {}), calls('scale__weigh', {}), says('Heavy.'));
    const { events } = await owner.turn({ text: 'Count and weigh.' });
    expect(events.filter(({ type }) => ['approval', 'tool_result'].includes(type))).toMatchObject([
      { summary: '42' },
      { summary: '41 kg' },
    ]);

    model.script(says('Buy frames.'));
    hub.outside.pushes.length = 0;
    owner = await hub.openAt(Date.parse(notes.answers['/routines'].routines[0].next), notes);
    await expectTaskToRun(owner);
    await eventually(async () => (await owner.get('/devices')).devices[0].state).toEqual({ on: true });
    await eventually(() => hub.outside.pushes).not.toEqual([]);
  });

  test('its chats are found by the names of their files', async () => {
    const hub = await useHubOn(await useStoredFolders(release), { withMcp: false });
    const owner = await hub.openAt(notes.madeAtMs, notes);
    await eventually(async () => (await owner.get('/search?q=notes.txt')).hits[0]).toMatchObject({
      session: { title: 'Hives' },
      snippets: expect.arrayContaining([
        expect.objectContaining({ text: expect.stringContaining('notes.txt') }),
      ]),
    });
  });

  test('its export is imported whole', async () => {
    const folders = await useStoredFolders(release);
    rmSync(join(folders.dataDir, 'tau.db'));
    rmSync(join(folders.home, 'persona/subs'), { recursive: true });
    const owner = await (await useHubOn(folders, { withMcp: false })).openAt(notes.madeAtMs, notes);
    await expectToImportWhole(owner, release);
  });

  test('its backup restores', async () => {
    const folders = useFolders();
    await restoreBackup(folders, fixtureFile(release, 'backup.tar.gz'), async () => false);
    const owner = await (await useHubOn(folders)).openAt(notes.madeAtMs, notes);
    // A restore ends the turn and the approvals that were waiting.
    const lasting = Object.entries(notes.answers).filter(
      ([path, answer]) => !/^\/(sessions|approvals|activity|spending)$/.test(path) && !answer.running_turn,
    );
    await expectAnswers(owner, Object.fromEntries(lasting));
  });
});

test('the newest fixture has rows in every table', async () => {
  const folders = await useStoredFolders();
  const hub = await useHubOn(folders);
  await hub.startAt(folders.notes.madeAtMs);
  await hub.stop();
  const rows = await rowsIn(folders);
  expect(rows).toHaveProperty('turn_words');
  // A hub finishes its leftovers at once. The host's fixture has some.
  expect(Object.keys(rows).filter((table) => rows[table] === 0 && table !== 'leftovers')).toEqual([]);
});
