import { expect, test } from 'vitest';
import { rawServer, sendEvents } from '../../hub/engine/testing/model-client.ts';
import {
  attach,
  change,
  chat,
  CREATE_SUB,
  decide,
  says,
  send,
  useHost,
  useOwner,
} from '../testing/fixtures.ts';
import { TEST_KEY } from '../testing/host-process.ts';

test.for([
  ['anthropic', 'anthropic'],
  ['openai-compatible', 'openai'],
])('a reply from %s streams through workerd', async ([provider, format]) => {
  const { host, model } = await useOwner({}, { key: TEST_KEY });
  const { client } = await host.onboard(model, 'hubot', { provider });
  model.script(
    { steps: [{ reasoning: 'Hmm' }, { tool: 'current_time', input: {} }] },
    { steps: [{ text: 'Günaydın' }, { hold: 'reply' }, { text: ' 🐝' }] },
  );
  const turn = await send(client);
  expect((await turn.until('text')).delta).toBe('Günaydın');
  model.release('reply');
  await turn.finish();
  expect(turn.types).toEqual(['turn', 'reasoning', 'tool_use', 'tool_result', 'text', 'end']);
  expect(turn.text).toBe('Günaydın 🐝');
  expect(turn.end.usage.usd).toBeGreaterThan(0);
  expect(model.requests[1]).toMatchObject({
    format,
    body: { max_tokens: provider === 'anthropic' ? 32_000 : 16_384 },
  });
});

const message = { output_index: 0, item: { type: 'message', id: 'msg_1' } };

test.for([
  {
    provider: 'openai',
    events: [
      { type: 'response.output_item.added', ...message },
      { type: 'response.output_text.delta', output_index: 0, item_id: 'msg_1', delta: 'Hello' },
      { type: 'response.output_item.done', ...message },
      { type: 'response.completed', response: { usage: { input_tokens: 9, output_tokens: 1 } } },
    ],
  },
  {
    provider: 'gemini',
    events: [
      { candidates: [{ content: { role: 'model', parts: [{ text: 'Hello' }] }, finishReason: 'STOP' }] },
    ],
  },
])("$provider's own API works on workerd too", async ({ provider, events }) => {
  const { url } = await rawServer((response) => sendEvents(response, events));
  const host = await useHost({ vars: { PROVIDERS: { [provider]: { base_url: url } } } });
  const { client } = await host.signIn();
  await change(client, { provider, key: TEST_KEY });
  expect(await chat(client)).toMatchObject({ text: 'Hello', end: { stop_reason: 'end_turn' } });
});

test('a turn goes on with no tab open', async () => {
  const { model, client } = await useOwner();
  model.script(
    { steps: [{ hold: 'left' }, { text: 'Unseen. ' }, { tool: 'current_time', input: {} }] },
    { steps: [{ text: 'Done.' }, { hold: 'second call' }] },
  );
  const turn = await send(client);
  await turn.leave();
  model.release('left');
  await model.held('second call');
  model.release('second call');
  expect((await (await attach(client, turn.id)).finish()).text).toBe('Unseen. Done.');
});

test("Stop ends the provider's request", async () => {
  const { model, client } = await useOwner();
  model.script({ steps: [{ text: 'Half' }, { hold: 'reply' }] });
  const turn = await send(client);
  await turn.until('text');
  await client.POST('/api/turns/{id}/cancel', { params: { path: { id: turn.id } } });
  expect((await turn.finish()).end.stop_reason).toBe('cancelled');
  expect(await model.requests[0].closed).toBe('aborted');
});

test('a sub-tau is made after approval, and answers with the fast model after a restart', async () => {
  const { host, model } = await useOwner();
  model.script(says('OK'));
  const { client } = await host.onboard(model, 'hubot', {
    provider: 'anthropic',
    fast_model_id: 'claude-haiku-5-5',
  });
  model.script({ steps: [CREATE_SUB] }, says('Made.'));
  const turn = await send(client);
  const approval = await turn.until('approval');
  expect(Math.round((approval.expires_at - Date.now() / 1000) / 60)).toBe(10);
  await decide(client, approval.request, 'approved');
  await turn.finish();

  await host.restart();
  model.script(
    { steps: [{ tool: 'ask_sub', input: { name: 'chef', question: 'Dinner?' } }] },
    says('Soup.'),
    says('Soup it is.'),
  );
  expect((await chat(client)).all('text')[0]).toMatchObject({ delta: 'Soup.', sub: 'chef' });
  expect(model.requests.at(-2).body.model).toBe('claude-haiku-5-5');
});

test('an approval that no one answers is timed out by the alarm', async () => {
  const { model, client } = await useOwner({ vars: { APPROVAL_TIMEOUT_SECONDS: 1 } });
  model.script({ steps: [CREATE_SUB] }, says('Never mind.'));
  const turn = await chat(client);
  expect(turn.all('approval_decided')).toMatchObject([{ decision: 'timeout' }]);
  expect(turn.all('tool_result')).toMatchObject([{ status: 'rejected' }]);
  expect(turn.text).toBe('Never mind.');
});

test('a ninth running turn is refused', async () => {
  const { model, client } = await useOwner();
  for (let count = 0; count < 8; count++) {
    model.script({ steps: [CREATE_SUB] });
    await (await send(client)).until('approval');
  }
  await expect(send(client)).rejects.toMatchObject({ code: 'too_many_turns' });
});

// JSON spells a control character in six bytes, and in seven inside a call's input. More of them would pass a reply's own limit.
test.for([
  { kind: 'emoji', text: '🐝'.repeat(200_000), html: '🐝'.repeat(262_144 / 4) },
  {
    kind: 'control characters',
    text: '\x01'.repeat(160_000) + 'a'.repeat(40_000),
    html: '\x01'.repeat(110_000).padEnd(262_144, '"'),
  },
])('the longest message and the largest widget fit in rows, as $kind', async ({ text, html }) => {
  const { host, model, client } = await useOwner();
  model.script({ steps: [{ tool: 'render_ui', input: { title: 'Large', html } }] }, says('There.'));
  const { session } = await chat(client, text);
  const { data } = await client.GET('/api/sessions/{id}', { params: { path: { id: session } } });
  expect(data.blocks.map((block) => (block.html ?? block.text).length)).toEqual([
    text.length,
    html.length,
    6,
  ]);
  const [{ bytes }] = await host.probe(
    'octocat',
    'query',
    'SELECT MAX(length(CAST(body AS BLOB))) AS bytes FROM (SELECT parts AS body FROM messages UNION ALL SELECT fields FROM events)',
  );
  expect(bytes).toBeLessThan(2_000_000);
});

test('a body past 1 MB is refused, and a long search is not', async () => {
  const { client } = await useOwner();
  expect((await client.POST('/api/turns', { body: { text: 'a'.repeat(1_100_000) } })).error.code).toBe(
    'too_large',
  );
  expect(
    (await client.GET('/api/sessions', { params: { query: { q: 'bee%'.repeat(30) } } })).data.sessions,
  ).toEqual([]);
});
