import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect } from 'vitest';
import type { Owner } from './owner.ts';
import { fixtureFile } from './stored.ts';
import { importArchive } from './story.ts';

/** Imports a release's export, on either home, for an owner who has nothing yet. All that it holds must arrive. */
export async function expectToImportWhole(owner: Owner, release: string): Promise<void> {
  const archive = readFileSync(fixtureFile(release, 'archive.gz'));
  const lines = gunzipSync(archive).toString().trim().split('\n');
  const records = lines.map((line) => JSON.parse(line));
  const count = (type: string) => records.filter((record) => record.type === type).length;
  const held = {
    sessions: count('session'),
    turns: count('turn'),
    files: count('file'),
    facts: count('fact'),
    subs: count('sub'),
    tasks: count('task'),
  };
  await importArchive(owner, archive);
  expect((await owner.get('/archive')).last_import).toMatchObject({ type: 'imported', added: held });

  for (const list of ['sessions', 'facts', 'subs', 'tasks'])
    expect((await owner.get(`/${list}`))[list], list).toHaveLength(held[list]);
  for (const { id } of records.filter(({ type }) => type === 'turn'))
    expect((await owner.get(`/turns/${id}`)).at(-1), id).toMatchObject({ type: 'end' });

  const { hits } = await owner.get('/search?q=syrup');
  expect(hits).toMatchObject([{ session: { title: 'Hives' } }]);
  const { blocks } = await owner.get(`/sessions/${hits[0].session.id}`);
  const { id } = blocks[0].files.find(({ name }) => name === 'notes.txt');
  const file = await owner.request('GET', `/files/${id}`);
  expect(Buffer.from(await file.bytes())).toEqual(Buffer.from('Çiçek balı: 12 kg 🐝\n'));
}
