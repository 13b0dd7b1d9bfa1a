// Every later release must pass these as they are, on the fixtures as they are.
import { expect, test } from 'vitest';
import { expectAnswers } from '../../hub/testing/releases/answers.ts';
import { expectTaskToRun, expectToCarryOn } from '../../hub/testing/releases/carry-on.ts';
import { useStoredHost } from '../../hub/testing/releases/host.ts';
import { expectToImportWhole } from '../../hub/testing/releases/imported.ts';
import { Owner } from '../../hub/testing/releases/owner.ts';
import { countRows, RELEASES } from '../../hub/testing/releases/stored.ts';
import { eventually, says } from '../../hub/testing/releases/story.ts';
import { useOwner } from '../testing/fixtures.ts';

/** Only the hub has MCP servers and written tools, and only its story allows anything. */
const NEVER_FILLED = ['allowances', 'mcp_listings', 'mcp_tiers', 'telegram_chats', 'written_tools'];

test.each(RELEASES)('an object of %s shows all that it showed, and work goes on in it', async (release) => {
  const host = await useStoredHost(release);
  const { owner, model, notes } = host;
  await expectAnswers(owner, notes.answers);
  if (release === RELEASES.at(-1)) {
    const rows = await countRows(host.query);
    const empty = Object.keys(rows).filter((table) => rows[table] === 0);
    expect(empty.sort(), 'The newest fixture has rows in every table').toEqual(NEVER_FILLED);
  }
  await expectToCarryOn(owner, model);

  model.script(says('From nine.'));
  await new Owner(host.url).ask('POST', '/public/octocat/apiarist', {
    text: 'What time?',
    key: notes.visitorKey,
  });
  expect(JSON.stringify(model.requests.at(-1).body)).toContain('When is honey sold?');
  await owner.approved('POST', '/network/messages', { to: 'ada', text: 'Come at nine.' });
  await eventually(async () => (await owner.get('/network/log')).entries[0].status).toBe('sent');

  model.script(says('Buy frames.'));
  await host.restartAt(Date.parse(notes.answers['/tasks'].tasks[0].next));
  host.outside.pushes.length = 0;
  await expectTaskToRun(owner);
  await eventually(() => host.outside.pushes).not.toEqual([]);
});

test.each(RELEASES)('a hub’s export of %s is imported whole', async (release) => {
  const { host, cookie } = await useOwner();
  await expectToImportWhole(new Owner(host.url, cookie), release);
});
