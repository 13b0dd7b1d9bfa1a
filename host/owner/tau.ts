import { DurableObject } from 'cloudflare:workers';
import type { Language, PublicThread } from '../../generated/types.ts';
import { BAD_TOKEN, bearerOf } from '../../hub/engine/features/tokens/index.ts';
import { DEFAULT_GUARD } from '../../hub/engine/index.ts';
import { oneAtATime } from '../../spec/runtime/one-at-a-time.ts';
import { problem, respond } from '../../spec/runtime/server.ts';
import { deviceNameOf } from '../account/device-name.ts';
import { claimHandle, findOwner } from '../account/handle.ts';
import { SignIns } from '../account/sign-ins.ts';
import { createAccount, findAccount } from '../account/store.ts';
import type { Env } from '../env.ts';
import type { Envelope, Receipt } from '../network/envelope.ts';
import { readSettings } from '../settings/settings.ts';
import { receive, type VisitRefusal, type Visit } from '../visitors/visit.ts';
import { sessionOf } from '../web/cookies.ts';
import { ACCOUNT_DELETED, NOT_SIGNED_IN } from '../web/front-door.ts';
import { AlarmClock } from './alarm.ts';
import { openOwner, type Owner } from './owner.ts';
import { upgradeStorage } from './upgrade.ts';

/** If a deletion is cut off, the alarm takes it up again this much later. */
const ERASE_RETRY_MS = 10_000;
/** An object that cannot be served keeps an alarm, so that its tasks go on after the next deploy. */
const REFUSED_RETRY_MS = 60 * 60_000;

/** Someone who has proved who they are. */
export interface Visitor {
  /** The name of their object. */
  owner: string;
  login: string;
  /** Whether they may make an account if they have none. */
  admitted: boolean;
  language: Language;
}

/** One owner: their account, and the engine that runs their turns. With no account, it stores nothing. */
export class Tau extends DurableObject<Env> {
  readonly #clock = new AlarmClock(this.ctx.storage);
  readonly #signIns = new SignIns(this.ctx.storage.kv);
  #owner: Owner | undefined;
  /** Why the account's data cannot be opened. Nothing may change it meanwhile. */
  #refusal: string | undefined;
  /** Making and deleting the account both wait for a handle's object, and must not overlap. */
  readonly #inOrder = oneAtATime();

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    void ctx.blockConcurrencyWhile(async () => {
      await this.#clock.load();
      const account = findAccount(ctx.storage.kv);
      if (!account || account.deleted) return;
      this.#refusal = await upgradeStorage(ctx.storage, account);
      if (!this.#refusal) this.#owner = this.#openOwner();
    });
  }

  /** Undefined for a visitor who has no account and may not make one. */
  signIn({
    owner,
    login,
    admitted,
    language,
  }: Visitor): Promise<{ handle: string; secret: string } | { refusal: string } | undefined> {
    return this.#inOrder(async () => {
      if (this.#refusal) return { refusal: this.#refusal };
      await this.#finishErasing();
      const { kv } = this.ctx.storage;
      let account = findAccount(kv);
      if (!account && !admitted) return undefined;
      account ??= createAccount(kv, { owner, language, handle: await claimHandle(this.env, login, owner) });
      this.#owner ??= this.#openOwner();
      return { handle: account.handle, secret: await this.#signIns.add() };
    });
  }

  override async fetch(request: Request): Promise<Response> {
    if (this.#refusal) return respond(problem(503, 'unreadable_data', this.#refusal));
    if (bearerOf(request) !== undefined) return this.#owner?.serveToken(request) ?? respond(BAD_TOKEN);
    const device = this.#signIns.identify((await sessionOf(request)).secretHash);
    if (!this.#owner) return respond(ACCOUNT_DELETED);
    return device
      ? this.#owner.serve(request, {
          channel: 'web',
          device,
          deviceName: deviceNameOf(request),
          guard: DEFAULT_GUARD,
        })
      : respond(NOT_SIGNED_IN);
  }

  /** Another owner's object calls this. */
  receive(envelope: Envelope): Receipt {
    // The sender tries again after an error, but not after `nobody`.
    if (this.#refusal) throw new Error(this.#refusal);
    return this.#owner?.receive(envelope) ?? 'nobody';
  }

  async receiveVisitor(visit: Visit): Promise<PublicThread | VisitRefusal> {
    return this.#owner ? receive(this.#owner.visitorContext, visit) : 'closed';
  }

  override async alarm(): Promise<void> {
    this.#clock.rang();
    if (this.#refusal) this.#clock.wakeAt(Date.now() + REFUSED_RETRY_MS);
    else await (this.#owner?.wake() ?? this.#inOrder(() => this.#finishErasing()));
  }

  #openOwner(): Owner {
    return openOwner({
      objectId: this.ctx.id.toString(),
      storage: this.ctx.storage,
      operator: readSettings(this.env),
      clock: this.#clock,
      signIns: this.#signIns,
      publicWeb: this.env.PUBLIC_WEB,
      erase: () => this.#inOrder(() => this.#erase()),
      carry: async (handle, envelope) => (await findOwner(this.env, handle))?.receive(envelope) ?? 'nobody',
    });
  }

  async #erase(): Promise<void> {
    const abandoning = this.#owner?.abandon();
    this.#owner = undefined;
    this.#clock.wakeAt(Date.now() + ERASE_RETRY_MS);
    await abandoning;
    await this.#finishErasing();
  }

  async #finishErasing(): Promise<void> {
    const account = findAccount(this.ctx.storage.kv);
    if (!account?.deleted) return;
    await this.env.HANDLES.getByName(account.handle).release(account.owner);
    // This takes the alarm too.
    await this.ctx.storage.deleteAll();
    await this.#clock.load();
  }
}
