// Cases whose events cannot be recorded: they are too many, or the spec allows more than one outcome.
import { EMPTY_TURN, foldEvents } from '../../spec/runtime/fold.ts';
import type { SessionList } from '../../generated/types.ts';
import { conversationOf } from '../model/conversation.ts';
import { TurnClient } from './client.ts';
import { checkAftermath } from './closing.ts';
import { brief } from './diff.ts';
import { demand } from './failure.ts';
import type { Stage } from './scene.ts';
import type { HeardTurn } from './turn-stream.ts';

/** These are just past the round numbers at which a backend might cut a list off. */
const LONG_SESSION_TURNS = 26;
const LONG_REPLY_DELTAS = 1030;
const MANY_SESSIONS = 51;
const MAX_CALLS = 64;

const DONE = { steps: [{ text: 'Done.' }] };
const numbered = (word: string, length: number): string[] =>
  Array.from({ length }, (_, index) => `${word} ${index + 1}.`);

/** Nothing of a long session is lost or out of order: in a replay, in its history, or for the model. */
export async function checkLongSession({ http, model }: Stage): Promise<void> {
  const client = new TurnClient(http);
  const questions = numbered('Question', LONG_SESSION_TURNS);
  const longReply = numbered('Word', LONG_REPLY_DELTAS);
  for (const question of questions) {
    const deltas = question === questions.at(-1) ? longReply : ['Noted.'];
    model.script({ steps: deltas.map((text) => ({ text })) });
    const stream = await client.send(question, client.turns[0]?.session);
    await client.drain(stream);
    demand(stream.said === deltas.join(''), 'events-match', `The reply differs:\n${brief(stream.said)}`);
  }
  const asked = model.requests.slice(-1).flatMap((request) => conversationOf(request).user);
  const sent = asked.join().match(/Question \d+\./g) ?? [];
  demand(
    sent.join() === questions.join(),
    'model-context',
    `Of ${questions.length} messages, the model's last request holds these:\n${brief(sent)}`,
  );
  for (const turn of [client.turns[0], client.turns.at(-1)])
    if (turn) await client.drain(await client.attach(turn));
  await checkAftermath(http, client.turns);
}

/** New sessions move the pages' edges, so a session that one reading loses at an edge is known from another. */
export async function checkSessionPages({ http, model }: Stage): Promise<void> {
  const client = new TurnClient(http);
  const readPage = (cursor?: string): Promise<SessionList> =>
    http.json('sessionList', { query: cursor ? { cursor } : {}, rule: 'session-state' });

  async function readFrom(first: SessionList): Promise<Set<string>> {
    const listed = new Set<string>();
    const cursors = new Set<string>();
    for (let page = first; ; page = await readPage(page.next_cursor)) {
      for (const { id } of page.sessions) {
        demand(!listed.has(id), 'session-state', `The session ${id} is listed twice.`);
        listed.add(id);
      }
      if (!page.next_cursor) return listed;
      demand(!cursors.has(page.next_cursor), 'session-state', 'The pages of the list never end.');
      cursors.add(page.next_cursor);
    }
  }

  async function begin(): Promise<string> {
    model.script(DONE);
    const stream = await client.send(`Topic ${client.turns.length + 1}`);
    await client.drain(stream);
    return stream.turn.session;
  }

  const known = await readFrom(await readPage());
  let first: SessionList;
  do {
    known.add(await begin());
    first = await readPage();
  } while (!first.next_cursor && known.size < MANY_SESSIONS);
  await begin();
  const lost = [...known.difference(await readFrom(first))];
  demand(lost.length === 0, 'session-state', `No page of the list holds these sessions:\n${brief(lost)}`);
}

export async function checkManyCalls({ http, model }: Stage): Promise<void> {
  const client = new TurnClient(http);
  const titles = numbered('Widget', MAX_CALLS + 1);
  const steps = titles.map((title) => ({ tool: 'render_ui', input: { title, html: '<p>1</p>' } }));
  model.script({ steps }, DONE);
  const stream = await client.send('Draw many.');
  await client.drain(stream);
  const drawn = stream.turn.events.flatMap((event) => (event.type === 'widget' ? event.title : []));
  demand(
    drawn.length === MAX_CALLS && !drawn.includes(titles.at(-1) ?? ''),
    'input-limits',
    `Of ${titles.length} calls in one reply, ${drawn.length} ran. Just the first ${MAX_CALLS} must.`,
  );
}

/** The provider's connection is cut in mid-reply. The turn may fail, or make the reply again. */
export async function checkBrokenReply({ http, model }: Stage): Promise<void> {
  const client = new TurnClient(http);
  const start = 'A false start';
  model.script({ steps: [{ text: start }, { hold: 'cut' }, { drop: true }] }, DONE);
  const stream = await client.send('Tell me a story.');
  await client.read(stream, () => stream.said === start, 'streams-promptly', `the text ${brief(start)}`);
  model.release('cut');
  await client.drain(stream);
  model.clearScript();
  const { reason, text } = outcomeOf(stream.turn);
  demand(
    (reason === 'error' && text === start) || (reason === 'end_turn' && text === 'Done.'),
    'broken-reply',
    `The turn ended with ${brief(reason)} and the text ${brief(text)}.`,
  );
  await checkAftermath(http, client.turns);
}

function outcomeOf({ events }: HeardTurn): { reason?: string; text: string } {
  const { items, end } = foldEvents(
    EMPTY_TURN,
    events.map((event) => ({ event, at: '' })),
  );
  const text = items.map(({ block }) => (block.type === 'assistant' ? block.text : '')).join('');
  return { reason: end?.stop_reason, text };
}
