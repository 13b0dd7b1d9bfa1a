import { globSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { test } from 'vitest';
import { actingAs, connect } from '../../../host/testing/network.ts';
import { recordAnswers } from './answers.ts';
import { useHostAt } from './host.ts';
import { Owner } from './owner.ts';
import { storeFixture } from './stored.ts';
import {
  eventually,
  importArchive,
  leaveWaiting,
  MODEL_ID,
  MODEL_KEY,
  says,
  STORY_BEGINS_MS,
  UNDO_MS,
  useSharedFeatures,
} from './story.ts';

test('make the host’s fixture', async () => {
  const host = await useHostAt(STORY_BEGINS_MS);
  const { model } = host;
  const browser = await host.onboard(model, 'octocat', {
    provider: 'anthropic',
    model_id: MODEL_ID,
    key: MODEL_KEY,
    timezone: 'Europe/Istanbul',
    budget_usd: 15,
  });
  const owner = new Owner(host.url, browser.cookie);
  const archive = await useSharedFeatures(owner, model);

  const [octocat, ada] = [actingAs(browser), actingAs(await host.signIn('ada'))];
  await connect(octocat, ada);
  await ada.send('octocat', 'Is there honey?');
  await octocat.send('ada', 'On Friday.');
  await Promise.all([ada.settled(), octocat.settled()]);
  await owner.ask('PUT', '/share', { percent: 10 });
  model.script(says('On Fridays.'));
  const visit = await new Owner(host.url).ask('POST', '/public/octocat/apiarist', {
    text: 'When is honey sold?',
  });

  await host.restartAt(host.now() + UNDO_MS);
  await importArchive(owner, archive);
  await leaveWaiting(owner, model);
  await eventually(() => host.query('SELECT id FROM leftovers')).not.toEqual([]);
  const answers = await recordAnswers(owner, ['/network', '/network/log', '/share', '/visitor-threads']);
  await host.kill();
  // Folds each write-ahead log into its database, which makes the fixture a fraction of the size.
  for (const file of globSync('**/*.sqlite', { cwd: host.dataDir })) {
    using database = new DatabaseSync(join(host.dataDir, file));
    database.exec('PRAGMA wal_checkpoint');
  }
  await storeFixture('host', host.dataDir, {
    madeAtMs: host.now(),
    cookie: owner.cookie,
    visitorKey: visit.key,
    answers,
  });
});
