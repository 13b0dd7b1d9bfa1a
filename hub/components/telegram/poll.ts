import type { Message, Update } from '@grammyjs/types';
import { sleep } from '../../engine/index.ts';
import { type Bot, BotError } from './bot.ts';
import { keepDoing, type Loop } from './retry.ts';

const POLL_SECONDS = 30;
const POLL_TIMEOUT_MS = (POLL_SECONDS + 15) * 1000;
/** The parts of an album come as separate updates, and nothing marks the last. */
const ALBUM_WAIT_MS = 1000;

/** One message from a private chat, or the messages of one album. */
export interface Arrival {
  updates: number[];
  messages: [Message, ...Message[]];
}

/** Long-polls. An update is confirmed only after `receive` has returned, so one that a kill cuts off comes again. */
export function poll(bot: Bot, loop: Loop, receive: (arrival: Arrival) => Promise<void>): Promise<void> {
  let offset: number | undefined;
  const get = async (timeout: number): Promise<Update[]> => {
    const updates = await bot.call(
      'getUpdates',
      { offset, timeout, allowed_updates: ['message'] },
      POLL_TIMEOUT_MS,
    );
    // It has done its work. Kept, it would swallow the lower ids that may follow a quiet week.
    offset = undefined;
    return updates;
  };
  return keepDoing(loop, async (lastError) => {
    // A quick answer shows that an outage is over. Only a long poll shows that another reader has left.
    const isCheck = lastError instanceof BotError && lastError.status !== 409;
    let updates = await get(isCheck ? 0 : POLL_SECONDS);
    for (let count = 0; updates.length > count && updates.at(-1)?.message?.media_group_id;) {
      count = updates.length;
      await sleep(ALBUM_WAIT_MS, loop.signal);
      updates = await get(0);
    }
    for (const arrival of arrivalsOf(updates)) {
      loop.signal.throwIfAborted();
      await receive(arrival);
    }
    const last = updates.at(-1);
    if (last) offset = last.update_id + 1;
  });
}

/** Edits, buttons, groups and channels are left out here, whatever was asked for. */
function arrivalsOf(updates: Update[]): Arrival[] {
  const arrivals: Arrival[] = [];
  for (const { update_id, message } of updates) {
    if (message?.chat.type !== 'private' || message.from.id !== message.chat.id) continue;
    const album = arrivals.find(
      ({ messages: [{ media_group_id, chat }] }) =>
        media_group_id && media_group_id === message.media_group_id && chat.id === message.chat.id,
    );
    album?.updates.push(update_id);
    album?.messages.push(message);
    if (!album) arrivals.push({ updates: [update_id], messages: [message] });
  }
  return arrivals;
}
