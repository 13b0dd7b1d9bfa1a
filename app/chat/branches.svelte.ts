import { tick } from 'svelte';
import type { Api } from '../backend/backend.ts';
import { explain } from '../backend/explain.ts';
import { newIdempotencyKey } from '../drafts/outbox.svelte.ts';
import { t } from '../strings/index.svelte.ts';
import { strings } from './branch-strings.ts';
import type { Chat } from './chat.svelte.ts';
import type { ScrollFollower } from './scroll-follower.svelte.ts';

/** The element of a turn's message, or one of its controls. */
export function elementOf(turn: string, control = 'message'): HTMLElement | null {
  return document.querySelector(`[data-turn="${CSS.escape(turn)}"][data-control="${control}"]`);
}

/** Makes a chat's branches and moves between them. A move replaces what had the focus, so each puts it back. */
export class Branches {
  /** The turn of the latest jump, which must be on the page however far off it is. */
  sought = $state<string>();
  readonly chat: Chat;
  readonly #api: Api;
  readonly #scroll: ScrollFollower;
  #moving = false;
  #shownProblem: string | undefined;

  constructor(chat: Chat, api: Api, scroll: ScrollFollower) {
    this.chat = chat;
    this.#api = api;
    this.#scroll = scroll;
  }

  /** Returns why it did not work. Without `text`, the same message is answered anew. */
  async start(turn: string, request: { text?: string }): Promise<string | undefined> {
    const chat = this.chat;
    if (chat.running || chat.sending) return strings.branchWhileAnswering;
    chat.sending = true;
    chat.problem = undefined;
    try {
      const started = await this.#api.branch(turn, request, newIdempotencyKey());
      await chat.loadThrough(started.turn);
      await tick();
      elementOf(started.turn)?.focus({ preventScroll: true });
      return undefined;
    } catch (error) {
      // The request may have arrived all the same, or another device may be ahead.
      void chat.refresh();
      return explain(error, {
        session_busy: strings.branchWhileAnswering,
        413: t.tooLong,
        429: t.tooManyTurns,
      });
    } finally {
      chat.sending = false;
    }
  }

  async regenerate(turn: string): Promise<void> {
    this.chat.problem = this.#shownProblem = await this.start(turn, {});
  }

  /** Takes back what it has shown, such as that a reply must end first. Other problems stay. */
  clearProblem(): void {
    if (this.chat.problem === this.#shownProblem) this.chat.problem = undefined;
  }

  /** Follows an arrow to the branch of `turn`, and focuses the same arrow there. */
  async move(turn: string, control: string): Promise<void> {
    if (this.#moving) return;
    this.#moving = true;
    await this.#choose(turn);
    await this.#goTo(turn, control, 'nearest');
    this.#moving = false;
  }

  /** Shows a turn that a link names, on whichever branch it is. */
  async open(turn: string, { hasBranches }: { hasBranches: boolean }): Promise<void> {
    if (hasBranches) await this.#choose(turn);
    const message = await this.#goTo(turn, 'message', 'start');
    message?.animate({ borderColor: ['var(--ok)', 'var(--ok)', 'var(--line)'] }, 2500);
  }

  async #choose(turn: string): Promise<void> {
    this.chat.problem = this.#shownProblem = await this.#api.chooseBranch(turn).then(
      () => undefined,
      (error: unknown) => explain(error, { session_busy: strings.branchWhileAnswering }),
    );
  }

  async #goTo(turn: string, control: string, block: ScrollLogicalPosition): Promise<HTMLElement | null> {
    if (this.chat.problem) return null;
    this.#scroll.following = false;
    this.sought = turn;
    await this.chat.loadThrough(turn);
    await tick();
    // A retry has no message, so its reply stands in.
    const element = elementOf(turn, control) ?? elementOf(turn, 'reply');
    element?.focus({ preventScroll: true });
    element?.scrollIntoView({ block });
    this.#scroll.followIfAtEnd();
    return element;
  }
}
