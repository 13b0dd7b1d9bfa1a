import { expect, test } from 'vitest';
import { chat, says, useOwner } from '../testing/fixtures.ts';

const SECRET = 'zqxsecret';
const WIDGET = '/api/turns/{id}/widgets/{widget}';

test('the alarm erases a deleted chat with its widgets, and then rewrites the index', async () => {
  const { host, model, client } = await useOwner();
  const query = (statement) => host.probe('octocat', 'query', statement);
  const indexed = () => query(`SELECT id FROM turn_words_data WHERE instr(block, CAST('${SECRET}' AS BLOB))`);
  const pinned = async () => (await client.GET('/api/widgets')).data.widgets;
  /** A new object sets its alarm by what is stored. */
  async function hasten(statement) {
    await query(statement);
    await host.evict();
    await pinned();
  }

  model.script({ steps: [{ tool: 'render_ui', input: { title: 'Score', html: '0' } }] }, says('Drawn.'));
  const { session, events } = await chat(client, SECRET);
  const params = { path: { id: events[0].turn, widget: events.find(({ type }) => type === 'widget').id } };
  await client.PUT(`${WIDGET}/state`, { params, body: { state: SECRET } });
  await client.PUT(`${WIDGET}/pin`, { params, body: { pinned: true } });
  expect(await pinned()).toHaveLength(1);
  expect(await indexed()).not.toEqual([]);

  await client.DELETE('/api/sessions/{id}', { params: { path: { id: session } } });
  expect(await pinned()).toEqual([]);
  expect((await client.GET(WIDGET, { params })).response.status).toBe(404);
  expect(await query('SELECT state FROM widgets')).toEqual([{ state: JSON.stringify(SECRET) }]);

  await hasten('UPDATE sessions SET erase_at = 1');
  await expect.poll(() => query('SELECT id FROM sessions')).toEqual([]);
  for (const table of ['widgets', 'turns', 'events', 'messages'])
    expect(await query(`SELECT * FROM ${table}`)).toEqual([]);

  await hasten('UPDATE leftovers SET due_at = 1');
  await expect.poll(() => query('SELECT id FROM leftovers')).toEqual([]);
  expect(await indexed()).toEqual([]);
});

test('a deleted fact leaves the chat that remembered it', async () => {
  const { host, model, client } = await useOwner();
  const tables = ['events', 'messages', 'actions', 'facts', 'fact_copies', 'prefixes'];
  const stored = async () =>
    JSON.stringify(
      await Promise.all(tables.map((table) => host.probe('octocat', 'query', `SELECT * FROM ${table}`))),
    );
  model.script({ steps: [{ tool: 'remember', input: { text: `Has ${SECRET}.` } }] }, says('Noted.'));
  await chat(client, 'Keep that');
  expect(await stored()).toContain(SECRET);
  await client.DELETE('/api/facts/{id}', { params: { path: { id: 'f1' } } });
  expect(await stored()).not.toContain(SECRET);
});
