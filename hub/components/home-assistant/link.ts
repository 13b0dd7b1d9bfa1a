import { sleep, waitFor } from '../../engine/index.ts';
import type { EntityState } from './entities.ts';
import { SessionError } from './errors.ts';
import { readRegistries, type Registries, REGISTRY_EVENTS } from './registries.ts';
import type { Session } from './session.ts';

const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 10_000;
/** A cable that is pulled closes no socket. */
const PING_EVERY_MS = 20_000;

export interface LinkUser {
  token(): string | undefined;
  /** All that there is: after connecting, and after entities were renamed or moved. */
  onSnapshot(states: Iterable<EntityState>, registries: Registries): void;
  /** Without `state`, the entity was removed. */
  onState(entityId: string, state: EntityState | undefined, registries: Registries): void;
  onDown(): void;
  report(error: unknown): void;
}

interface StateChange {
  entity_id: string;
  new_state: EntityState | null;
}

export async function openSession(url: string, token: string, signal: AbortSignal): Promise<Session> {
  const { Session } = await import('./session.ts');
  return Session.open(url, token, signal);
}

/** Follows one Home Assistant until it is stopped, connecting again whenever it must. */
export class Link {
  /** Set while its states are current. */
  session: Session | undefined;
  /** Why there is no session, unless the first attempt is still under way. */
  failure: SessionError | undefined;
  readonly #url: string | undefined;
  readonly #user: LinkUser;
  readonly #stopping = new AbortController();
  readonly #firstAttempt = Promise.withResolvers<undefined>();
  #reading: Promise<void> = Promise.resolve();

  constructor(url: string | undefined, user: LinkUser) {
    this.#url = url;
    this.#user = user;
    this.#run().catch((error: unknown) => user.report(error));
  }

  /** Waits for the first attempt, and for any renaming that has been announced to be read. */
  async settled(): Promise<void> {
    await this.#firstAttempt.promise;
    await this.#reading;
  }

  stop(): void {
    this.#stopping.abort();
    this.#firstAttempt.resolve(undefined);
  }

  async #run(): Promise<void> {
    const { signal } = this.#stopping;
    let retryMs = FIRST_RETRY_MS;
    let refusedToken: string | undefined;
    for (;;) {
      const token = this.#user.token();
      // Home Assistant bans an address that keeps trying a wrong token.
      if (!token || token !== refusedToken) {
        const failure = await this.#attempt(token);
        if (signal.aborted) return;
        if (this.session) retryMs = FIRST_RETRY_MS;
        refusedToken = failure.kind === 'refused' ? token : undefined;
        const isNews = this.session !== undefined || failure.kind !== this.failure?.kind;
        [this.session, this.failure] = [undefined, failure];
        if (isNews) this.#user.onDown();
        this.#firstAttempt.resolve(undefined);
      }
      await sleep(retryMs, signal);
      if (signal.aborted) return;
      retryMs = Math.min(retryMs * 2, LAST_RETRY_MS);
    }
  }

  /** Lasts as long as the connection does, and says why it ended. */
  async #attempt(token: string | undefined): Promise<SessionError> {
    if (!this.#url || !token) return new SessionError('incomplete');
    let session: Session | undefined;
    try {
      session = await openSession(this.#url, token, this.#stopping.signal);
      await this.#follow(session);
      await keepAlive(session);
      return new SessionError('lost');
    } catch (error) {
      if (error instanceof SessionError) return error;
      if (!this.#stopping.signal.aborted && this.failure?.kind !== 'unreachable') this.#user.report(error);
      return new SessionError('unreachable');
    } finally {
      session?.close();
    }
  }

  async #follow(session: Session): Promise<void> {
    const states = new Map<string, EntityState | null>();
    const current = (): EntityState[] => [...states.values()].filter((state) => state !== null);
    let registries: Registries;
    let isQueued = false;
    const isLive = (): boolean => this.session === session && !session.closed.aborted;

    const read = async (): Promise<void> => {
      isQueued = false;
      registries = await readRegistries(session);
      if (isLive()) this.#user.onSnapshot(current(), registries);
    };
    const readAgain = (): void => {
      if (!isQueued) this.#reading = this.#reading.then(read).catch(() => session.close());
      isQueued = true;
    };
    const onChange = ({ entity_id, new_state }: StateChange): void => {
      states.set(entity_id, new_state);
      try {
        if (isLive()) this.#user.onState(entity_id, new_state ?? undefined, registries);
      } catch (error) {
        // Thrown from a socket's listener, it would end the hub.
        this.#user.report(error);
      }
    };

    await Promise.all([
      session.subscribe('state_changed', onChange),
      ...REGISTRY_EVENTS.map((event) => session.subscribe(event, readAgain)),
    ]);
    registries = await readRegistries(session);
    if (!registries.isRunning) throw new SessionError('starting');
    // The last change that arrived for an entity is no older than this list.
    for (const state of await session.ask<EntityState[]>('get_states'))
      if (!states.has(state.entity_id)) states.set(state.entity_id, state);
    if (session.closed.aborted) return;
    [this.session, this.failure] = [session, undefined];
    this.#user.onSnapshot(current(), registries);
    this.#firstAttempt.resolve(undefined);
  }
}

async function keepAlive(session: Session): Promise<void> {
  const timer = setInterval(() => void session.ask('ping').catch(() => session.close()), PING_EVERY_MS);
  await waitFor(() => () => undefined, session.closed);
  clearInterval(timer);
}
