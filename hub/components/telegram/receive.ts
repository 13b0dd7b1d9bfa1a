import type { Message } from '@grammyjs/types';
import { DEFAULT_GUARD, findSession, runningTurns } from '../../engine/index.ts';
import { TELEGRAM } from '../guard/guard.ts';
import { BotError } from './bot.ts';
import { appLink, CHANNEL, type Chat } from './chat.ts';
import type { Arrival } from './poll.ts';
import { isOwnWords, readMessages, Refusal } from './read-message.ts';
import { changeChat, type ChatState, readChat } from './store.ts';
import { strings } from './strings.ts';
import { submit } from './submit.ts';

/** A message that keeps failing must not hold up those behind it for good. */
const MAX_TRIES = 3;

/** What a message did: the session from now on, and what to answer. */
interface Outcome {
  session: string | undefined;
  notice?: string;
}

/** Returns the function that deals with each arrival once. Any other chat gets no answer, and leaves no trace. */
export function receiver(chat: Chat): (arrival: Arrival) => Promise<void> {
  const { core, hub, key } = chat;
  const { sql } = core.ports;
  let tries = 0;

  return async ({ updates, messages }) => {
    const [first] = messages;
    const state = readChat(sql, key);
    if (first.chat.id !== chat.id || !state || updates.every((id) => state.heard.includes(id))) return;
    const t = strings[core.ports.settings().language];
    const { session } = state;
    const lockedOut = { session, notice: t.locked(appLink(hub, 'settings/telegram')) };
    let outcome: Outcome;
    try {
      outcome = (await answer(chat, messages, state)) ?? lockedOut;
    } catch (error) {
      const isFinal = error instanceof Refusal || (error instanceof BotError && error.status === 400);
      if (chat.signal.aborted || (!isFinal && ++tries < MAX_TRIES)) throw error;
      const isKnown = error instanceof Refusal || error instanceof BotError;
      if (!isKnown) core.ports.report(error);
      const cause = error instanceof Refusal ? error.message : isKnown ? t.noDownload : t.seeLog;
      outcome = { session, notice: t.notRead(cause) };
    }
    tries = 0;
    const { notice: text } = outcome;
    const note = (stored: ChatState): void => {
      stored.session = outcome.session;
      stored.heard.push(...updates);
      const evenIfLocked = outcome === lockedOut;
      if (text) stored.outbox.push({ kind: 'notice', text, replyTo: first.message_id, evenIfLocked });
    };
    // Synced, because Telegram forgets the update at the next poll.
    core.log.commit(() => changeChat(sql, key, note), { durable: true });
    chat.sender.wake?.();
  };
}

/** Undefined if the guard has locked Telegram. */
async function answer(
  chat: Chat,
  messages: Arrival['messages'],
  state: ChatState,
): Promise<Outcome | undefined> {
  const { core, hub, key, signal } = chat;
  const t = strings[core.ports.settings().language];
  const isAccepted = (): boolean => !signal.aborted && !hub.guard.isLocked(TELEGRAM);
  if (!isAccepted()) return undefined;
  hub.guard.unlocks.touch(TELEGRAM);

  const [first, ...others] = messages;
  const { name, rest } = commandOf(first);
  if (name === 'start' || name === 'help') return { session: state.session, notice: t.help };
  if (name === 'stop') return { session: state.session, notice: await stop(chat, state) };
  if (name === 'new' && rest === '') return { session: undefined, notice: t.newChat };

  const content = await readMessages(chat, [name === 'new' ? { ...first, text: rest } : first, ...others]);
  await hub.components.ready();
  const session = await submit(core, content, {
    session: name === 'new' ? undefined : state.session,
    // No header can hold a line break, so no other client can take this key first.
    idempotencyKey: `${CHANNEL}\n${key}:${first.message_id}`,
    caller: { channel: CHANNEL, device: key, deviceName: 'Telegram', guard: DEFAULT_GUARD },
    isAccepted,
  });
  signal.throwIfAborted();
  return session === undefined ? undefined : { session };
}

function commandOf(message: Message): { name?: string; rest?: string } {
  const [, name, rest] =
    (isOwnWords(message) && /^\/(\w+)(?:@\w+)?(?:\s+|$)(.*)/s.exec(message.text ?? '')) || [];
  return { name: name?.toLowerCase(), rest };
}

/** Stops this chat's turns, also those from before a `/new`. A stopped turn's own reply says that it was stopped. */
async function stop({ core, key }: Chat, state: ChatState): Promise<string | undefined> {
  const { sql } = core.ports;
  const t = strings[core.ports.settings().language];
  const current = state.session && findSession(sql, state.session)?.id;
  const turns = runningTurns(sql).filter(
    (turn) => turn.state.caller.device === key || turn.session === current,
  );
  await Promise.all(turns.map((turn) => core.runner.cancel(turn.key)));
  if (turns.length === 0) return t.nothingRuns;
  return turns.some((turn) => turn.state.caller.device === key) ? undefined : t.stopped;
}
