import { configDefaults } from '../../../../generated/config-defaults.ts';
import { Allowance } from '../../../../spec/runtime/allowance.ts';
import type { Ports } from '../../ports.ts';
import { total } from '../sessions/file-kinds.ts';
import { readFiles } from '../sessions/files.ts';
import { filesOf } from '../sessions/parts.ts';
import { byteLength } from '../util/text.ts';
import { waitFor } from '../util/waiting.ts';
import { callModel, type SentRequest } from './call.ts';
import { affordableTokens, type Charge, MIN_OUTPUT_TOKENS, worstCharge } from './charge.ts';
import type { Context } from './context.ts';
import { countInput } from './count-input.ts';
import { type Access, keyFor, type KnownModels, type Model } from './known-models.ts';
import { isFree } from './prices.ts';
import type { Adapter } from './providers/adapter.ts';
import {
  ModelError,
  type ModelRequest,
  type Outcome,
  type Prefix,
  type ReplyListener,
} from './providers/model.ts';
import { settlementOf, withFees } from './settlement.ts';
import { recordSpend, releaseSpend, settleSpend, type Spender, type SpendLimit } from './spend.ts';
import { countRequest } from './tokens.ts';

/** An input whose worst case takes less than this of what is left is not worth counting. */
const COUNT_ABOVE_SHARE = 0.25;

/** What is to be sent to one model. */
export interface ModelCall {
  model: Model;
  prefix: Prefix;
  context: Context;
  /** The longest reply that is wanted. The limits may lower it. */
  replyTokens: number;
  /** Only for a call that is no part of a chat, since such a tool passes no gate. */
  providerTool?: ProviderTool;
}

/** A tool that the provider runs within a call, for a fee. The call's `context` counts the input that it adds. */
interface ProviderTool {
  /** Sends the request with the tool, in place of the provider's usual adapter. */
  adapter: Adapter;
  worstFeesUsd: number;
  /** For the uses that the reply has shown. */
  feesUsd(): number;
}

interface Options extends Access {
  spender: Spender;
  /** Read anew before each decision. */
  limits?: () => SpendLimit[];
  /** Asked just before paying. True if the call must be planned again. */
  isStale?: () => boolean;
  /** Runs once the call is paid for, just before it is made. */
  onStart?: () => ReplyListener | undefined;
  stallMs?: number;
}

export interface Called {
  kind: 'called';
  outcome: Outcome;
  /** From the system prompt to the reply's end. */
  contextTokens: number;
  maxOutputTokens: number;
  /** The limit that lowered `maxOutputTokens`. */
  shortenedBy?: SpendLimit;
}

/** These limits cannot pay for an input of this size and a short reply. */
export interface Unaffordable {
  kind: 'unaffordable';
  limits: SpendLimit[];
  inputTokens: number;
}

/** After `waited`, other calls have settled and anything may have changed: plan the call again. */
export type Metered = Called | Unaffordable | { kind: 'unpriced' } | { kind: 'waited' };

/** The only way to a model: reserves the worst case, makes the call, and settles what it cost. */
export class Meter {
  readonly #ports: Ports;
  readonly #models: KnownModels;
  readonly #underWay = new Set<{ spender: Spender; usd: number }>();
  readonly #onSettled = new Set<() => void>();
  #fileRoom: Allowance | undefined;

  constructor(ports: Ports, models: KnownModels) {
    this.#models = models;
    this.#ports = ports;
  }

  async call(call: ModelCall, options: Options): Promise<Metered> {
    const { price } = call.model;
    const feesUsd = call.providerTool?.worstFeesUsd ?? 0;
    const isGratis = price && isFree(price) && feesUsd === 0;
    const limitsNow = (): SpendLimit[] => (isGratis ? [] : lessUsd(options.limits?.() ?? [], feesUsd));
    if (!price && limitsNow().length > 0) return { kind: 'unpriced' };
    const request = await this.#requestFor(call, options);
    if (options.isStale?.()) return { kind: 'waited' };

    let inputTokens = call.context.inputTokens.worst;
    // Nobody can count in advance what a provider's tool will add.
    for (let isCounted = call.providerTool !== undefined; !options.signal.aborted; isCounted = true) {
      const limits = limitsNow().toSorted((a, b) => a.leftUsd - b.leftUsd);
      const affords = (usd: number): number => affordableTokens(price, inputTokens, usd);
      const short = limits.filter(({ leftUsd }) => affords(leftUsd) < call.replyTokens);
      const [tightest] = short;
      if (!tightest) return this.#pay(call, request, inputTokens, options);

      const onceSettledUsd = Math.min(
        ...short.map((limit) => limit.leftUsd + this.#heldUsd(limit, options.spender)),
      );
      if (onceSettledUsd > tightest.leftUsd) break;
      const inputUsd = worstCharge(price, inputTokens, 0).usd;
      if (!isCounted && tightest.leftUsd > 0 && inputUsd > tightest.leftUsd * COUNT_ABOVE_SHARE) {
        inputTokens = Math.min(inputTokens, await this.#count(request));
        continue;
      }
      const least = Math.min(call.replyTokens, MIN_OUTPUT_TOKENS);
      const spent = short.filter(({ leftUsd }) => affords(leftUsd) < least);
      if (spent.length > 0) return { kind: 'unaffordable', limits: spent, inputTokens };
      const shortened = { ...request, maxOutputTokens: affords(tightest.leftUsd) };
      return { ...(await this.#pay(call, shortened, inputTokens, options)), shortenedBy: tightest };
    }
    await this.nextSettlement(options.signal);
    return { kind: 'waited' };
  }

  /**
   * As `call`, for a service whose fee is known beforehand, or at least its worst case: the request then returns the
   * `charge`. One that throws may have been served, and is charged.
   */
  async payFee<Answer>(
    { name, usd }: { name: string; usd: number },
    { spender, limits, signal }: Pick<Options, 'spender' | 'limits' | 'signal'>,
    request: () => Promise<{ answer: Answer; isCharged: boolean; charge?: Charge }>,
  ): Promise<{ kind: 'paid'; answer: Answer } | Omit<Unaffordable, 'inputTokens'>> {
    for (;;) {
      signal.throwIfAborted();
      const short = (limits?.() ?? []).filter(({ leftUsd }) => leftUsd < usd);
      if (short.length === 0) break;
      const spent = short.filter((limit) => limit.leftUsd + this.#heldUsd(limit, spender) < usd);
      if (spent.length > 0) return { kind: 'unaffordable', limits: spent };
      await this.nextSettlement(signal);
    }
    const fee = { usd, inputTokens: 0, outputTokens: 0 };
    return this.#reserving(spender, name, { ...fee, estimated: true }, async (reservation) => {
      const { answer, isCharged, charge = fee } = await request();
      if (isCharged) settleSpend(this.#ports.sql, reservation, charge);
      else releaseSpend(this.#ports.sql, reservation);
      return { kind: 'paid', answer };
    });
  }

  hasCallOf(turn: number): boolean {
    return [...this.#underWay].some(({ spender }) => spender.turn === turn);
  }

  /** Resolves when any call under way has settled, or on abort. */
  async nextSettlement(signal: AbortSignal): Promise<void> {
    await waitFor((done) => {
      this.#onSettled.add(done);
      return () => this.#onSettled.delete(done);
    }, signal);
  }

  /** What calls under way have reserved of a limit. They will give most of it back. */
  #heldUsd(limit: SpendLimit, asker: Spender): number {
    // The owner never waits for other people's calls, which could follow each other without end.
    return [...this.#underWay]
      .filter(({ spender }) => limit.counts(spender) && (asker.audience ?? !spender.audience))
      .reduce((sum, { usd }) => sum + usd, 0);
  }

  async #requestFor(
    { model, prefix, context, replyTokens, providerTool }: ModelCall,
    options: Options,
  ): Promise<SentRequest> {
    const { language, agent } = this.#ports.settings();
    return {
      ...prefix,
      key: await keyFor(this.#ports, prefix.endpoint, options),
      adapter: providerTool?.adapter,
      messages: context.messages,
      maxOutputTokens: replyTokens,
      windowTokens: model.windowTokens,
      stallMs: options.stallMs ?? (agent.stall_seconds ?? configDefaults.AgentConfig.stall_seconds) * 1000,
      language,
      fetch: this.#ports.fetchReply,
      signal: options.signal,
    };
  }

  /** A request's files stay in memory, several times over, until its reply has ended. */
  #withFiles<Result>(request: ModelRequest, use: (whole: ModelRequest) => Promise<Result>): Promise<Result> {
    const { messages, signal } = request;
    const files = messages.flatMap(filesOf);
    const work = async (): Promise<Result> =>
      use({ ...request, contents: await readFiles(this.#ports, signal.aborted ? [] : files) });
    this.#fileRoom ??= new Allowance(this.#ports.limits.attachmentBytes ?? Infinity);
    return this.#fileRoom.run(total(files, 'bytes'), work, signal);
  }

  #count(request: ModelRequest): Promise<number> {
    return this.#withFiles(request, async (whole) => (await countInput(whole)) ?? countRequest(whole));
  }

  /** Reserves before its first `await`, so that no other call can take the same money. */
  async #reserving<Result>(
    spender: Spender,
    name: string,
    worstCase: Charge,
    spend: (reservation: number) => Promise<Result>,
  ): Promise<Result> {
    const reservation = recordSpend(this.#ports, spender, name, worstCase);
    const held = { spender, usd: worstCase.usd };
    this.#underWay.add(held);
    try {
      return await spend(reservation);
    } finally {
      this.#underWay.delete(held);
      for (const done of [...this.#onSettled]) done();
    }
  }

  #pay(call: ModelCall, planned: ModelRequest, inputTokens: number, options: Options): Promise<Called> {
    const { sql, clock } = this.#ports;
    const { spender } = options;
    const worstCase = worstCharge(call.model.price, inputTokens, planned.maxOutputTokens);
    const reserved = { ...worstCase, usd: worstCase.usd + (call.providerTool?.worstFeesUsd ?? 0) };
    return this.#reserving(spender, planned.endpoint.modelId, reserved, (reservation) => {
      const listener = options.onStart?.();
      return this.#withFiles(planned, async (request): Promise<Called> => {
        const wasSent = !request.signal.aborted;
        const startedAtMs = clock.now();
        const { outcome, bytes } = await send(request, listener);
        const seen = { bytes, elapsedMs: clock.now() - startedAtMs };
        const { charge, contextTokens } = settlementOf(call, request, outcome, { worstCase, ...seen });
        if (charge.usd > 0) this.#models.noteCharge(request.endpoint);
        // A failed try that cost nothing leaves no trace, so the next setup is still the first.
        if (!wasSent || (spender.role === 'setup' && outcome instanceof ModelError && charge.usd === 0))
          releaseSpend(sql, reservation);
        else settleSpend(sql, reservation, withFees(charge, call, outcome));
        return { kind: 'called', outcome, contextTokens, maxOutputTokens: request.maxOutputTokens };
      });
    });
  }
}

function lessUsd(limits: SpendLimit[], usd: number): SpendLimit[] {
  return limits.map((limit) => ({ ...limit, leftUsd: limit.leftUsd - usd }));
}

/** Also says how much the model wrote, for when the provider reports no usage. */
async function send(
  request: ModelRequest,
  listener: ReplyListener | undefined,
): Promise<{ outcome: Outcome; bytes: number }> {
  let bytes = 0;
  try {
    const outcome = await callModel(request, {
      delta(type, text) {
        bytes += byteLength(text);
        listener?.delta(type, text);
      },
      toolStart: (id, tool) => listener?.toolStart(id, tool),
      toolDelta: (text) => (bytes += byteLength(text)),
      retract() {
        bytes = 0;
        listener?.retract?.();
      },
    });
    return { outcome, bytes };
  } catch (error) {
    if (request.signal.aborted) return { outcome: 'stopped', bytes };
    if (error instanceof ModelError) return { outcome: error, bytes };
    throw error;
  }
}
