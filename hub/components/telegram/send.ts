import type { FileRef } from '../../../generated/types.ts';
import { findTurn, pendingApprovals, runningTurns, waitFor } from '../../engine/index.ts';
import { TELEGRAM } from '../guard/guard.ts';
import { BotError, NO_PREVIEW } from './bot.ts';
import { appLink, type Chat } from './chat.ts';
import { type Part, partsOf } from './reply.ts';
import { keepDoing, type Loop } from './retry.ts';
import { splitMessage } from './split.ts';
import { changeChat, type Outgoing, readChat } from './store.ts';
import { strings } from './strings.ts';

/** The most that the Bot API lets a bot upload. */
const MAX_UPLOAD_BYTES = 50_000_000;
const PHOTO_TYPES = ['image/jpeg', 'image/png'];
/** Telegram shows "typing" for five seconds. */
const TYPING_MS = 4500;

/** Sends the outbox in order. An item leaves it only after Telegram took it, so a kill can repeat one message and lose none. */
export function sendOutbox(chat: Chat, loop: Loop): Promise<void> {
  const { core, hub, key } = chat;
  const { sql } = core.ports;
  const isLocked = (): boolean => hub.guard.isLocked(TELEGRAM);
  let hasSaidLocked = false;
  let typedAtMs = -Infinity;

  /** Only this loop takes items out, so an index stays right across an await. */
  async function deliver(item: Outgoing, index: number): Promise<void> {
    const change = (next?: Outgoing): void =>
      core.log.commit(() =>
        changeChat(sql, key, ({ outbox }) => outbox.splice(index, 1, ...(next ? [next] : []))),
      );
    const parts = partsOf(chat, item);
    for (let at = item.kind === 'reply' ? (item.partsSent ?? 0) : 0; at < parts.length; at++) {
      if (isLocked() && !isOpen(item)) return;
      if (item.kind === 'reply' && !findTurn(sql, item.turn)) break;
      await sendPart(chat, parts[at] as Part, item.kind === 'notice' ? item.replyTo : undefined);
      chat.signal.throwIfAborted();
      if (item.kind === 'reply') change({ ...item, partsSent: at + 1 });
    }
    change();
  }

  return keepDoing(loop, async (lastError) => {
    const { outbox = [] } = readChat(sql, key) ?? {};
    const locked = isLocked();
    if (!locked) hasSaidLocked = false;
    const index = outbox.findIndex((item) => !locked || isOpen(item));
    const item = outbox[index];
    if (item) return deliver(item, index);
    if (outbox.length > 0 && !hasSaidLocked) {
      const t = strings[core.ports.settings().language];
      await sendPart(chat, { plain: t.waitsForUnlock(appLink(hub, 'settings/telegram')) });
      hasSaidLocked = true;
      return;
    }
    // What failed is no longer to be sent, so the trouble is over.
    if (lastError) return;
    const isTyping = !locked && isWorking(chat);
    if (isTyping && performance.now() - typedAtMs >= TYPING_MS / 2) {
      typedAtMs = performance.now();
      chat.bot.call('sendChatAction', { chat_id: chat.id, action: 'typing' }).catch(() => undefined);
    }
    await waitFor((done) => {
      const timer = isTyping ? setTimeout(done, TYPING_MS) : undefined;
      chat.sender.wake = done;
      return () => clearTimeout(timer);
    }, chat.signal);
  });
}

function isOpen(item: Outgoing): boolean {
  return item.kind === 'notice' && item.evenIfLocked === true;
}

function isWorking({ core: { ports }, key }: Chat): boolean {
  const asking = new Set(pendingApprovals(ports.sql).map(({ turn }) => turn));
  return runningTurns(ports.sql).some((turn) => !asking.has(turn.key) && turn.state.caller.device === key);
}

/** False if Telegram refused what was sent, so that only a plainer form can help. */
async function isTaken(sending: Promise<unknown>): Promise<boolean> {
  try {
    await sending;
    return true;
  } catch (error) {
    if (error instanceof BotError && (error.status === 400 || error.status === 413)) return false;
    throw error;
  }
}

async function sendPart(chat: Chat, { plain, html, file }: Part, replyTo?: number): Promise<void> {
  const { bot, id: chat_id } = chat;
  const reply_parameters = replyTo ? { message_id: replyTo, allow_sending_without_reply: true } : undefined;
  const common = { chat_id, reply_parameters, ...NO_PREVIEW };
  if (file && (await sendFile(chat, file))) return;
  if (html && (await isTaken(bot.call('sendMessage', { ...common, text: html, parse_mode: 'HTML' })))) return;
  for (const text of splitMessage(plain)) {
    if (await isTaken(bot.call('sendMessage', { ...common, text }))) continue;
    // If this is refused too, the fault is the chat's, and the item stays.
    const t = strings[chat.core.ports.settings().language];
    await bot.call('sendMessage', { ...common, text: t.notSent });
  }
}

async function sendFile(
  { core, bot, id: chat_id }: Chat,
  { id, name, media_type, bytes }: FileRef,
): Promise<boolean> {
  const content = bytes <= MAX_UPLOAD_BYTES && (await core.ports.blobs.read(id));
  if (!content) return false;
  const file = new File([content], name, { type: media_type });
  if (PHOTO_TYPES.includes(media_type) && (await isTaken(bot.call('sendPhoto', { chat_id, photo: file }))))
    return true;
  return isTaken(bot.call('sendDocument', { chat_id, document: file }));
}
