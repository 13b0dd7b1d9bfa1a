import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { png } from '../../testing/images.ts';
import { testReaders } from '../../testing/readers.ts';
import { say } from '../../testing/rig.ts';
import { pdfOf } from '../../testing/sample-files.ts';
import { TurnReader } from '../../testing/turn-reader.ts';
import { exportOf, importInto, nonZero } from '../archive/archive.fixture.ts';
import { evaluate } from '../code/index.ts';
import { runJs } from '../code/run-js.ts';
import { calls, startTaskRig } from '../schedules/tasks/tasks.fixture.ts';

const WINDOW = 32_000;
const filler = (words) => 'The parties shall act in good faith. '.repeat(words / 7);
const pdf = (...pages) => pdfOf(pages.map((text) => [[20, 20, text]]));
const path = (id, more) => ({ params: { path: { id, ...more } } });

async function start() {
  const toolsOf = ['projects', 'attachments', 'memory'];
  const rig = await startTaskRig({ role: { context_tokens: WINDOW }, toolsOf });
  const { client } = rig;
  const upload = (id, name, content) =>
    client.POST('/api/projects/{id}/files', {
      params: { path: { id }, query: { name } },
      body: content,
      bodySerializer: (bytes) => bytes,
    });
  const post = (body) =>
    client.POST('/api/turns', { body: { text: 'Tell me.', ...body }, parseAs: 'stream' });
  async function turn(body, ...replies) {
    rig.model.script(...replies, say('Done.'));
    return (await TurnReader.open(await post(body))).finish();
  }
  return Object.assign(rig, {
    upload,
    turn,
    refusal: async (body) => (await post(body)).error.code,
    view: async (id) => (await client.GET('/api/projects/{id}', path(id))).data,
    move: (id, project) => client.PATCH('/api/sessions/{id}', { ...path(id), body: { project } }),
    async make(name, instructions, files = {}) {
      const { id } = (await client.POST('/api/projects', { body: { name, instructions } })).data;
      for (const file of Object.entries(files)) expect((await upload(id, ...file)).error).toBeUndefined();
      return id;
    },
    /** What the model gets back for one call in a new chat of the project. */
    async use(project, tool, input) {
      await turn({ project }, calls(tool, input));
      return rig.model.requests.at(-1).body.messages.at(-1).content[0].content;
    },
    async settle() {
      const untilMs = rig.nowMs + 60_000;
      while (rig.wakeAtMs !== null && rig.wakeAtMs <= untilMs) {
        rig.nowMs = Math.max(rig.nowMs, rig.wakeAtMs);
        await rig.engine.wake();
      }
    },
    isStored: (word) =>
      readdirSync(rig.dir, { recursive: true, withFileTypes: true }).some(
        (entry) => entry.isFile() && readFileSync(join(entry.parentPath, entry.name)).includes(word),
      ),
  });
}

test('a project reaches its own chats, and no other', async () => {
  const rig = await start();
  const project = await rig.make('Flat', 'Answer in haiku.', { 'door.txt': 'The code is 4711.' });
  const other = await rig.make('Boat', '', { 'hull.txt': 'Oak.' });
  const inside = await rig.turn({ project });
  expect(rig.sent()).toMatch(/Answer in haiku.*door\.txt.*4711/);
  expect((await rig.open(inside.session)).session).toMatchObject({ project, outside_text: true });

  for (const body of [{ project: other }, { temporary: true }, {}]) {
    await rig.turn(body);
    expect(rig.sent()).not.toMatch(/haiku|4711/);
  }
  expect(rig.offered(-1)).not.toContain('search_project');
  expect(await rig.use(other, 'search_project', { query: 'door code' })).toMatch(/^\[No passage/);
  expect(await rig.use(other, 'read_attachment', { name: 'door.txt' })).toMatch(/has no file/);

  await rig.turn({ project, temporary: true });
  expect(rig.sent()).toContain('4711');
  const listed = await rig.client.GET('/api/sessions', { params: { query: { project } } });
  expect(listed.data.sessions.map(({ id }) => id)).toEqual([inside.session]);
  expect((await rig.view(project)).chat_count).toBe(1);
});

test("search_chats quotes a project's chats only within it, and the owner's search finds them all", async () => {
  const rig = await start();
  const [project, other] = [await rig.make('Flat'), await rig.make('Boat')];
  await rig.turn({ project, text: 'The door opens with 4711.' });
  await rig.turn({ text: 'My door is green.' });
  const search = (from) => rig.use(from, 'search_chats', { query: 'door' });
  expect(await search(project)).toContain('4711');
  for (const from of [other, undefined]) {
    const found = await search(from);
    expect(found).toContain('green');
    expect(found).not.toContain('4711');
  }
  const { data } = await rig.client.GET('/api/search', { params: { query: { q: 'door' } } });
  expect(JSON.stringify(data)).toContain('4711');
});

test('a chat is moved in and out, and a chat with a sub-tau is not', async () => {
  const rig = await start();
  const project = await rig.make('Flat', 'Answer in haiku.');
  const { session } = await rig.turn({});
  expect(await rig.refusal({ session, project })).toBe('other_project');
  expect(await rig.refusal({ project: 'p_none' })).toBe('no_such_project');
  expect((await rig.move(session, 'p_none')).error.code).toBe('no_such_project');
  await rig.move(session, project);
  await rig.turn({ session });
  expect(rig.sent()).toContain('haiku');
  expect((await rig.move(session, null)).data).not.toHaveProperty('outside_text');
  await rig.turn({ session });
  expect(rig.sent()).not.toContain('haiku');

  rig.addSub('poet', []);
  expect(await rig.refusal({ project, sub: 'poet' })).toBe('sub_in_project');
  const withSub = await rig.turn({ sub: 'poet' });
  expect((await rig.move(withSub.session, project)).error.code).toBe('sub_in_project');
});

test('a search names the file and the page, by inflected words and without all of them', async () => {
  const rig = await start();
  const project = await rig.make('Flat', '', {
    'lease.pdf': pdf('Rent is due monthly.', 'The deposit is returned within ten days.', 'No pets.'),
    'long.txt': `${filler(7000)}\nKitabı rafa koydum.\n${filler(7000)}`,
    'scan.pdf': pdfOf([[]]),
  });
  const found = await rig.use(project, 'search_project', { query: 'when do they return my deposits' });
  expect(found).toMatch(/^.*\n\n\[lease\.pdf, Page 2, start=\d+\]\n[^[]*(\[Page 2\])?[^[]*ten days/);
  expect(found).toMatch(/no text could be searched in scan\.pdf/);
  const [, at] = /long\.txt, line \d+, start=(\d+)[^[]*Kitabı/.exec(
    await rig.use(project, 'search_project', { query: 'kitap' }),
  );
  expect(await rig.use(project, 'read_attachment', { name: 'long.txt', start: Number(at) })).toContain(
    'Kitabı',
  );
});

test("code reads the project's files, and an attachment of the same name hides none", async () => {
  const rig = await start();
  const limits = { memoryMb: 32, timeMs: 50_000, cells: 1000 };
  const backend = {
    limits,
    readers: testReaders,
    evaluate: (job) => evaluate(job, { stackBytes: 128 * 1024 }),
  };
  rig.tools.push(runJs(rig.core.ports, backend));
  const project = await rig.make('Flat', '', { 'rent.txt': 'shared' });
  const upload = { params: { query: { name: 'rent.txt' } }, body: 'own', bodySerializer: (bytes) => bytes };
  const attachments = [(await rig.client.POST('/api/attachments', upload)).data.id];
  const code = "console.log(files.text('rent.txt') + '+' + files.text('rent (2).txt'))";
  await rig.turn({ project, attachments }, calls('run_js', { code }));
  expect(rig.sent()).toContain('shared+own');
});

test('small files go in whole within the window, the rest by name, and the 201st is refused', async () => {
  const rig = await start();
  const files = Array.from({ length: 200 }, (_, at) => [
    `${'long name '.repeat(9)}${at}.txt`,
    filler(7 + at * 7),
  ]);
  const project = await rig.make('Many', '', Object.fromEntries(files));
  await rig.turn({ project });
  const system = JSON.stringify(rig.model.requests.at(-1).body.system);
  expect(system).toMatch(/attached_file name=[^>]* 0\.txt.*not shown: .* \d+ more\. Use search_project/);
  expect(system.length).toBeLessThan(WINDOW);
  expect((await rig.upload(project, 'more.txt', 'More.')).error).toMatchObject({
    status: 429,
    detail: expect.stringContaining('200 files'),
  });
});

test('a file that cannot be taken is refused with its cause, and replaces none', async () => {
  const rig = await start();
  const project = await rig.make('Flat', '', { 'Notes.txt': 'First.' });
  const codeOf = async (...file) => (await rig.upload(project, ...file)).error?.code;
  expect(await codeOf('notes.TXT', 'Second.')).toBe('name_taken');
  expect(await codeOf('photo.png', Buffer.from(png(), 'base64'))).toBe('unsupported_file');
  expect(await codeOf('broken.pdf', '%PDF-1.4 nothing')).toBe('broken_pdf');
  expect((await Promise.all([codeOf('twice.txt', 'A'), codeOf('twice.txt', 'B')])).sort()).toEqual([
    'name_taken',
    undefined,
  ]);
  await rig.settle();
  expect(readdirSync(join(rig.dir, 'files'))).toHaveLength(2);
});

test('an edit of instructions that changed meanwhile is refused', async () => {
  const rig = await start();
  const project = await rig.make('Flat', 'One.');
  const edit = (body) => rig.client.PATCH('/api/projects/{id}', { ...path(project), body });
  await edit({ instructions: 'Two.', base: 'One.' });
  expect((await edit({ instructions: 'Three.', base: 'One.' })).error.code).toBe('changed_meanwhile');
  expect((await edit({ name: ' The\nflat ' })).data).toMatchObject({
    name: 'The flat',
    instructions: 'Two.',
  });
});

test('a task of a project gets its instructions, and reads its files with no tool granted', async () => {
  const rig = await start();
  const project = await rig.make('Flat', 'Answer in haiku.', { 'door.txt': 'The code is 4711.' });
  expect((await rig.propose({ project: 'p_none' })).error.detail).toMatch(/no project/);
  const task = await rig.register({ project, role: 'brain', max_usd_per_run: 0 });
  rig.settings.models.prices = { 'model-a': { input: 0, output: 0 } };
  const { run } = await rig.fire(task, calls('search_project', { query: 'code' }), say('4711'));
  expect(run.status).toBe('ok');
  expect(rig.sent()).toMatch(/haiku/);
  expect(rig.sent()).toMatch(/door\.txt, line 1/);
  expect(rig.offered(-1).sort()).toEqual(['read_attachment', 'search_project']);
});

test('a removed file leaves no word in storage', async () => {
  const rig = await start();
  const project = await rig.make('Flat', '', { 'a.txt': 'About zqxsecret.', 'b.txt': 'About bees.' });
  const [{ id: file }] = (await rig.view(project)).files;
  const remove = (id) => rig.client.DELETE('/api/projects/{id}/files/{file}', path(id, { file }));
  expect((await remove(await rig.make('Boat'))).error.status).toBe(404);
  expect(rig.isStored('zqxsecret')).toBe(true);
  await remove(project);
  await rig.settle();
  expect(rig.isStored('zqxsecret')).toBe(false);
  expect(await rig.use(project, 'search_project', { query: 'bee' })).toContain('About bees.');
});

test('deleting a project erases its chats, files and tasks, also while a turn runs', async () => {
  const rig = await start();
  const project = await rig.make('Zqxname', 'Say zqxrule.', { 'a.txt': 'About zqxfile.' });
  await rig.register({ project, name: 'Brief' });
  const kept = await rig.turn({});
  await rig.turn({ project, text: 'On zqxchat' }, calls('search_project', { query: 'zqxfile' }));
  const { session } = await rig.turn({ project });
  rig.model.script({ steps: [{ text: 'So far' }, { hold: 'never' }] });
  const running = await rig.send('Go on', session);
  await running.until('text');
  expect(await rig.view(project)).toMatchObject({ chat_count: 2, file_count: 1, task_count: 1 });

  await rig.client.DELETE('/api/projects/{id}', path(project));
  expect((await rig.client.POST('/api/sessions/{id}/restore', path(session))).error.status).toBe(404);
  await rig.settle();
  expect(['Zqxname', 'zqxrule', 'zqxfile', 'zqxchat'].filter(rig.isStored)).toEqual([]);
  expect(await rig.tasks()).toEqual([]);
  expect((await rig.client.GET('/api/sessions')).data.sessions.map(({ id }) => id)).toEqual([kept.session]);
});

test('a fact learned in a project is counted with it, and goes with it', async () => {
  const rig = await start();
  const project = await rig.make('Flat');
  await rig.use(project, 'remember', { text: 'Rents at zqxfact.' });
  expect((await rig.view(project)).fact_count).toBe(1);
  await rig.turn({});
  expect(rig.sent()).not.toContain('zqxfact');
  await rig.client.DELETE('/api/projects/{id}', path(project));
  await rig.settle();
  expect(rig.isStored('zqxfact')).toBe(false);
});

test('an archive carries a project with its files, chats and tasks, once', async () => {
  const [from, to] = [await start(), await start()];
  const project = await from.make('Flat', 'Answer in haiku.', { 'lease.pdf': pdf('Rent.', 'No pets.') });
  const { session } = await from.turn({ project });
  await from.register({ project });
  const { bytes, counts } = await exportOf(from.client);
  const expected = { projects: 1, files: 1, sessions: 1, tasks: 1 };
  expect(counts).toMatchObject(expected);
  expect((await importInto(to.client, bytes)).added).toMatchObject(expected);
  expect(nonZero((await importInto(to.client, bytes)).added)).toEqual({});
  expect(await to.view(project)).toEqual(await from.view(project));
  await to.turn({ session });
  expect(to.sent()).toMatch(/haiku.*No pets/);
  expect(await to.use(project, 'search_project', { query: 'pet' })).toContain('lease.pdf, Page 2');
});

test('a file whose indexing was cut off is indexed by the next search', async () => {
  const rig = await start();
  const project = await rig.make('Flat', '', { 'a.txt': 'About bees.' });
  rig.sql.exec('DELETE FROM passages WHERE start < 0');
  rig.sql.exec('DELETE FROM file_texts');
  await rig.restart();
  const found = await rig.use(project, 'search_project', { query: 'bees' });
  expect(found.match(/About bees/g)).toHaveLength(1);
});
