import { letOthersRun } from '../../core/util/waiting.ts';
import type { Limits, Measure, Refusal } from './types.ts';

/** Ends the reading from any depth. */
export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.refused);
    this.refusal = refusal;
  }
}

/** What one file may still use. A mail shares it with its attachments. */
export class Budget {
  readonly limits: Limits;
  readonly #left: Limits;
  readonly #signal: AbortSignal | undefined;
  readonly #startMs = Date.now();

  constructor(limits: Limits, signal?: AbortSignal) {
    this.limits = limits;
    this.#left = { ...limits };
    this.#signal = signal;
  }

  /** For an amount that is counted elsewhere. */
  check(what: Measure, amount: number): void {
    if (amount > this.limits[what]) throw new Refused({ refused: what, limit: this.limits[what] });
  }

  spend(what: Measure, amount: number): void {
    this.#left[what] -= amount;
    if (this.#left[what] < 0) throw new Refused({ refused: what, limit: this.limits[what] });
  }

  /** Lets other work run. A Worker's clock moves only across such a wait. */
  async pause(): Promise<void> {
    await letOthersRun();
    this.#signal?.throwIfAborted();
    const { timeMs } = this.limits;
    if (Date.now() - this.#startMs > timeMs) throw new Refused({ refused: 'timeMs', limit: timeMs });
  }
}
