import type { ScriptedReply } from './script.ts';

/** The name under which `hold_at_chunk` holds. */
export const CHUNK_HOLD = 'chunk';

class Latch {
  isOpen = false;
  readonly #resolvers: PromiseWithResolvers<void> = Promise.withResolvers();
  readonly opened = this.#resolvers.promise;

  open(): void {
    this.isOpen = true;
    this.#resolvers.resolve();
  }
}

/** Named points at which a stream waits for its test. */
export class Holds {
  readonly #holds = new Map<string, { reached: Latch; released: Latch }>();

  /** A name that is scripted again starts afresh, so that a test can use it in a loop. */
  arm(reply: ScriptedReply): void {
    if (!('steps' in reply)) return;
    const names = reply.steps.flatMap((step) => ('hold' in step ? [step.hold] : []));
    if (reply.hold_at_chunk !== undefined) names.push(CHUNK_HOLD);
    for (const hold of names.map((name) => this.#named(name))) {
      if (hold.reached.isOpen) hold.reached = new Latch();
      if (hold.released.isOpen) hold.released = new Latch();
    }
  }

  wait(name: string): Promise<void> {
    const hold = this.#named(name);
    hold.reached.open();
    return hold.released.opened;
  }

  held(name: string): Promise<void> {
    return this.#named(name).reached.opened;
  }

  release(name: string): void {
    this.#named(name).released.open();
  }

  #named(name: string): { reached: Latch; released: Latch } {
    const hold = this.#holds.get(name) ?? { reached: new Latch(), released: new Latch() };
    this.#holds.set(name, hold);
    return hold;
  }
}
