import type { Language } from '../../../generated/types.ts';
import type { Core, Sleeper } from '../../engine/index.ts';
import { trySaveSettings } from '../../server/config/save.ts';
import type { HubContext } from '../component.ts';
import { TELEGRAM } from '../guard/guard.ts';
import { Bot, settingsOf } from './bot.ts';
import { appLink, type Chat } from './chat.ts';
import type { Pairing } from './pairing.ts';
import { type Arrival, poll } from './poll.ts';
import type { Loop } from './retry.ts';
import { changeChat, chatKey, closeChats, openChat } from './store.ts';
import { strings } from './strings.ts';

/** Where trouble comes from. The owner is shown the first. */
const SOURCES = ['pairing', 'receiving', 'sending'] as const;
type Source = (typeof SOURCES)[number];

/** Keeps one poller in step with the settings: for a code that waits, or else for the chat. A bot allows no second. */
export class Connection {
  readonly #core: Core;
  readonly #hub: HubContext;
  readonly #sender: Sleeper = {};
  readonly #troubles = new Map<Source, string>();
  #pairing: Pairing | undefined;
  #stop = new AbortController();
  /** What the loops were started for. Undefined until the hub has started. */
  #runsFor: string | undefined;
  #loops: Promise<unknown> = Promise.resolve();

  constructor(core: Core, hub: HubContext) {
    this.#core = core;
    this.#hub = hub;
  }

  get pairing(): Pairing | undefined {
    return this.#pairing?.isOpen(this.#core.ports.clock.now()) ? this.#pairing : undefined;
  }

  /** The private chat whose messages are read. The ids of groups and channels are negative, or names. */
  chatId(): number | undefined {
    const { chat, chat_id } = this.#settings();
    return chat && Number(chat_id) > 0 && this.#hub.components.isOn('telegram') ? Number(chat_id) : undefined;
  }

  trouble(): string | undefined {
    const trouble = SOURCES.map((source) => this.#troubles.get(source)).find(Boolean);
    const { chat, chat_id } = this.#settings();
    return trouble ?? (chat && !(Number(chat_id) > 0) ? this.#t().notPrivate : undefined);
  }

  bot(token: string | undefined, signal = this.#core.closing): Bot {
    const language = (): Language => this.#core.ports.settings().language;
    return new Bot({ ...this.#settings(), token, signal, language });
  }

  setPairing(pairing: Pairing | undefined): void {
    if (pairing === this.#pairing) return;
    this.#pairing = pairing;
    // Not at once, since this may be called within a commit.
    this.followSoon();
  }

  /** Call it when the settings, the lock or the outbox may have changed. */
  followSoon(): void {
    Promise.resolve()
      .then(() => this.#runsFor === undefined || this.follow())
      .catch((error: unknown) => this.#core.ports.report(error));
  }

  follow(): void {
    if (this.#core.closing.aborted) return;
    this.#sender.wake?.();
    const pairing = (this.#pairing = this.pairing);
    const { api_url, token_env } = this.#settings();
    const id = this.chatId();
    const token = pairing?.token ?? (id && this.#hub.store.secret(token_env));
    const wanted = JSON.stringify([pairing?.shown.code ?? id, token, token && api_url]);
    if (wanted === this.#runsFor) return;
    const isFirst = this.#runsFor === undefined;
    this.#runsFor = wanted;
    this.#stop.abort();
    this.#stop = new AbortController();
    this.#troubles.clear();
    if (!isFirst) this.#hub.components.changed();
    const { signal } = this.#stop;
    const bot = this.bot(token || undefined, signal);
    this.#loops = this.#loops
      .then(async () => {
        if (signal.aborted) return;
        if (pairing)
          await poll(bot, this.#loop('receiving', signal), (arrival) => this.#pair(pairing, arrival));
        else if (id) await this.#chat(bot, id, token || undefined, signal);
      })
      .catch((error: unknown) => this.#core.ports.report(error));
  }

  close(): Promise<unknown> {
    this.#stop.abort();
    return this.#loops;
  }

  /** The next chat starts locked, with nothing of this one's to send. */
  forgetChat(): void {
    this.#core.log.commit(() => closeChats(this.#core.ports.sql));
    this.#hub.guard.unlocks.lock(TELEGRAM);
  }

  async #chat(bot: Bot, id: number, token: string | undefined, signal: AbortSignal): Promise<void> {
    const [{ receiver }, { sendOutbox }] = await Promise.all([import('./receive.ts'), import('./send.ts')]);
    if (signal.aborted) return;
    const core = this.#core;
    const key = chatKey(token, id);
    const chat: Chat = { core, hub: this.#hub, bot, id, key, signal, sender: this.#sender };
    // A token that is missing for a moment must not cost the outbox.
    if (token) core.log.commit(() => openChat(core.ports.sql, key));
    await Promise.all([
      poll(bot, this.#loop('receiving', signal), receiver(chat)),
      sendOutbox(chat, this.#loop('sending', signal)),
    ]);
  }

  async #pair(pairing: Pairing, { updates: [update = 0], messages: [message] }: Arrival): Promise<void> {
    const { ports, log } = this.#core;
    const { store, guard } = this.#hub;
    if (pairing !== this.#pairing || !pairing.accepts(message, ports.clock.now())) return;
    const chat_id = message.chat.id;
    const { token } = pairing;
    const bot = this.bot(token);
    // Confirmed now, or the chat would get what came before the code.
    await bot.call('getUpdates', { offset: update + 1, limit: 1, allowed_updates: ['message'] });
    if (pairing !== this.#pairing) return;
    const fault = await trySaveSettings(
      store,
      (draft) => {
        const telegram = { ...draft.component?.telegram, enabled: true, chat: true, chat_id };
        draft.component = { ...draft.component, telegram };
      },
      token === store.secret(this.#settings().token_env) ? {} : { [this.#settings().token_env]: token },
    );
    this.#pairing = undefined;
    const t = this.#t();
    if (!fault) {
      this.forgetChat();
      const key = chatKey(token, chat_id);
      const unlock = guard.isEnabled() ? [t.unlockFirst(appLink(this.#hub, 'settings/telegram'))] : [];
      const text = [t.paired, t.help, ...unlock].join('\n\n');
      log.commit(() => {
        openChat(ports.sql, key);
        changeChat(ports.sql, key, ({ outbox }) => outbox.push({ kind: 'notice', text, evenIfLocked: true }));
      });
      // The menu is only a convenience.
      bot
        .call('setMyCommands', { commands: t.commands, scope: { type: 'chat', chat_id } })
        .catch(() => undefined);
    }
    this.follow();
    this.#note('pairing', fault);
  }

  #loop(source: Source, signal: AbortSignal): Loop {
    const { ports } = this.#core;
    return { signal, onTrouble: (text) => this.#note(source, text), report: (error) => ports.report(error) };
  }

  #note(source: Source, trouble: string | undefined): void {
    if (trouble === this.#troubles.get(source)) return;
    if (trouble === undefined) this.#troubles.delete(source);
    else this.#troubles.set(source, trouble);
    if (trouble) this.#hub.log.warn(trouble);
    this.#hub.components.changed();
  }

  #settings(): ReturnType<typeof settingsOf> {
    return settingsOf(this.#hub.store.current().component?.telegram);
  }

  #t(): typeof strings.en {
    return strings[this.#core.ports.settings().language];
  }
}
