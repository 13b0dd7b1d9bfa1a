import type { Core, Sleeper } from '../../engine/index.ts';
import type { HubContext } from '../component.ts';
import { pairingOrigin, defaultOrigin, phoneHostnames } from '../../server/web/addresses.ts';
import type { Bot } from './bot.ts';

/** What receiving and sending share, while tau chats through one bot. */
export interface Chat {
  core: Core;
  hub: HubContext;
  bot: Bot;
  id: number;
  /** See `chatKey`. It is also the `device` of the turns that the chat starts. */
  key: string;
  signal: AbortSignal;
  /** Woken when there may be something to send. */
  sender: Sleeper;
}

export const CHANNEL = 'telegram';

/** A link into the app, by the name that a phone can reach if there is one. */
export function appLink(hub: HubContext, path: string): string {
  const web = hub.store.current().component?.web;
  const [hostname] = phoneHostnames(web);
  const local = pairingOrigin(defaultOrigin(hub.listener(), web), hub.guard.isEnabled());
  return `${hostname ? `https://${hostname}` : local}/#/${path}`;
}
