import { randomUUID } from 'node:crypto';

const MAX_WAITING = 100;

/** Secrets on their way into `.env`. They wait in memory under a ticket, because an approval is stored and shown. */
export class WaitingSecrets {
  readonly #byTicket = new Map<string, Record<string, string>>();

  hold(secrets: Record<string, string>): string {
    const ticket = randomUUID();
    this.#byTicket.set(ticket, secrets);
    for (const old of [...this.#byTicket.keys()].slice(0, -MAX_WAITING)) this.#byTicket.delete(old);
    return ticket;
  }

  /** Undefined after a restart. */
  get(ticket: string): Record<string, string> | undefined {
    return this.#byTicket.get(ticket);
  }

  drop(ticket: string): void {
    this.#byTicket.delete(ticket);
  }
}
