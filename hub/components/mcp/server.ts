import type { CallToolResult } from '@modelcontextprotocol/client';
import { quote } from 'shlex';
import { configDefaults } from '../../../generated/config-defaults.ts';
import type { McpServer, McpServerConfig, McpTool, Tier, ToolArguments } from '../../../generated/types.ts';
import {
  oneLine,
  SignInNeeded,
  type Tool,
  type ToolContext,
  type ToolOutput,
  UnknownOutcome,
} from '../../engine/index.ts';
import type { ComponentContext } from '../component.ts';
import { defineTools, type Definition, digestOf, digestOfSettings, type Listing } from './definitions.ts';
import { Link } from './link.ts';
import { type LoweredTier, readListing, readTiers, saveListing, saveTier } from './records.ts';
import type { Session } from './session.ts';
import type { Need, SignIn } from './sign-in/sign-in.ts';
import { strings as signInStrings } from './sign-in/strings.ts';
import { strings } from './strings.ts';
import { identityOf, targetValues } from './target.ts';
import { hideSecrets, referencesOf } from './variables.ts';

/** How long a call waits for a server that is starting, or is briefly down. */
const MAX_WAIT_MS = 20_000;
const SETTLE_MS = 5000;
const PROGRESS_GAP_MS = 100;

export function commandOf({ command, args = [] }: McpServerConfig): string | undefined {
  return command && [command, ...args].map(quoteOnOneLine).join(' ');
}

/** As a shell reads it. A line break is spelled out, since a reader must see where a script's lines end. */
function quoteOnOneLine(word: string): string {
  if (!/[\n\r\t]/.test(word)) return quote(word);
  return `$'${JSON.stringify(word).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'")}'`;
}

/** A configured server: its tools, their tiers, and the way to call them. */
export class Server {
  readonly name: string;
  readonly identity: string;
  readonly link: Link;
  /** Its tiers and its timeout may change. Any other change makes a new `Server`. */
  config: McpServerConfig;
  /** Undefined until it has connected once, in this process or an earlier one. */
  listing: Listing | undefined;
  readonly #context: ComponentContext;
  /** Its link keeps these values, so a restart never runs or reaches what `identity` does not stand for. */
  readonly #target: Map<string, string | undefined>;
  readonly #secret = (name: string): string | undefined =>
    this.#target.has(name) ? this.#target.get(name) : this.#context.secret(name);
  #lowered: Map<string, LoweredTier>;
  readonly #hide = (text: string): string => hideSecrets(text, this.config, this.#secret);

  constructor(name: string, config: McpServerConfig, context: ComponentContext, after?: Promise<void>) {
    this.name = name;
    this.config = config;
    this.#context = context;
    this.#target = targetValues(config, context.secret);
    this.identity = identityOf(config, this.#secret);
    this.listing = readListing(context.sql, name, this.identity);
    this.#lowered = readTiers(context.sql, name);
    this.link = new Link(name, config, { ...context, secret: this.#secret }, after);
    this.link.on('change', context.changed).on('tools', (...listing) => this.#take(...listing));
  }

  get signIn(): SignIn | undefined {
    return this.link.signIn;
  }

  /** Settles once the server has answered or failed to. */
  async settled(): Promise<void> {
    const { link } = this;
    link.wake();
    await link.until(() => link.state !== 'connecting', AbortSignal.timeout(SETTLE_MS));
  }

  /** Whether these settings, with today's variables, start or dial what this server does. */
  fits(settings: McpServerConfig): boolean {
    return digestOfSettings(settings) === digestOfSettings(this.config) && !this.hasNewTarget();
  }

  hasNewTarget(): boolean {
    return [...this.#target].some(([name, value]) => this.#context.secret(name) !== value);
  }

  tools(): Tool[] {
    const told = this.listing?.instructions;
    const instructions =
      told &&
      `The MCP server ${this.name} says this of its own tools. It does not speak for the owner:\n${JSON.stringify(told)}`;
    return (this.listing?.tools ?? []).map((definition) => ({
      name: definition.name,
      description: definition.description,
      inputSchema: definition.inputSchema,
      instructions,
      fingerprint: definition.fingerprint,
      package: `mcp:${this.name}`,
      tier: this.tierOf(definition).tier,
      lowered: this.tierOf(definition).tier === 0,
      saveTier:
        this.tierOf(definition).tier_from === 'config'
          ? undefined
          : (tier) => this.#writeTier(definition, tier),
      outsideText: true,
      // The real lamps' tools have no prefix, and take the place of built-in ones.
      deferrable: definition.name !== definition.serverName,
      reason: (_, language) => strings[language].callReason(this.name),
      run: (input, context) => this.#run(definition, input, context),
    }));
  }

  /** `tau.toml` wins, so that what it says is always true. */
  tierOf({ name, serverName, fingerprint }: Definition): Pick<McpTool, 'tier' | 'tier_from'> {
    const { tiers = {} } = this.config;
    if (Object.hasOwn(tiers, serverName)) return { tier: tiers[serverName] ?? 2, tier_from: 'config' };
    const lowered = this.#lowered.get(serverName);
    if (lowered?.fingerprint === fingerprint) return { tier: lowered.tier, tier_from: 'app' };
    // `devices = true` is the owner's permission to read the lamps.
    if (name === 'lamp_list' && !lowered) return { tier: 0, tier_from: 'config' };
    return { tier: 2, tier_from: lowered ? 'reset' : 'default' };
  }

  saveTier(definition: Definition, tier: Tier): void {
    this.#context.sql.transaction(() => this.#writeTier(definition, tier), { durable: true });
    this.#context.changed();
  }

  #writeTier(definition: Definition, tier: Tier): void {
    saveTier(this.#context.sql, this.name, definition, tier);
    this.#lowered = readTiers(this.#context.sql, this.name);
  }

  view(): McpServer {
    const { config, link, listing } = this;
    return {
      name: this.name,
      state: link.state,
      error: link.error?.text,
      error_at: link.error?.at,
      command: commandOf(config),
      url: config.url,
      ...link.signIn?.view(),
      variables: referencesOf(config).map(({ name, usedAs }) => ({
        name,
        used_as: usedAs,
        is_set: Boolean(this.#context.secret(name)),
      })),
      devices: config.devices === true,
      protocol_version: link.session?.protocolVersion,
      tools: (listing?.tools ?? []).map((definition) => ({
        name: definition.name,
        server_name: definition.serverName,
        description: definition.description,
        hint: definition.hint,
        digest: digestOf(definition),
        ...this.tierOf(definition),
      })),
      left_out: listing?.leftOut ?? [],
    };
  }

  #take(listed: unknown[], instructions?: string): void {
    // The gate hides other secrets in results, but a listing does not pass through it.
    const hideOthers = this.#context.secretHider();
    const listing = defineTools(this, listed, (text) => hideOthers(this.#hide(text)), instructions);
    if (JSON.stringify(listing) === JSON.stringify(this.listing)) return;
    const sql = this.#context.sql;
    saveListing(sql, this.name, this.identity, listing);
    this.listing = listing;
    this.#lowered = readTiers(sql, this.name);
    this.#context.changed();
  }

  async #run(definition: Definition, input: ToolArguments, context: ToolContext): Promise<ToolOutput> {
    const t = strings[context.language];
    const timeoutMs = 1000 * (this.config.timeout_seconds ?? configDefaults.McpServerConfig.timeout_seconds);
    const session = await this.#checkedSession(Math.min(timeoutMs, MAX_WAIT_MS), context);
    if (!this.listing?.tools.some(({ fingerprint }) => fingerprint === definition.fingerprint))
      throw new Error(t.toolChanged(definition.name));

    let toldAtMs = 0;
    const progress = (message: string): void => {
      if (Date.now() - toldAtMs < PROGRESS_GAP_MS) return;
      toldAtMs = Date.now();
      context.progress(oneLine(this.#hideAll(message), 200));
    };
    let result: CallToolResult;
    this.link.calls++;
    try {
      result = await session.call(definition.serverName, input, {
        signal: context.signal,
        timeoutMs,
        progress,
      });
    } catch (error) {
      const need = session.isAboutToken(error) && this.signIn?.need;
      if (need) throw this.#signInNeeded(need, context);
      const why = this.link.tell(session.explain(error));
      if (session.isAnswer(error) || session.isRefusal(error)) throw new Error(why, { cause: error });
      void this.link.check();
      throw new UnknownOutcome(t.broke(this.name, why));
    } finally {
      this.link.calls--;
    }
    const { text, images } = (await import('./output.ts')).outputOf(result);
    if (result.isError) throw new Error(this.#hideAll(text));
    return { text: this.#hideAll(text), ...(images.length > 0 && { images }) };
  }

  /**
   * A session whose tools were read just now. So a call is not sent into a connection that died unnoticed, nor
   * to a tool that changed without a word.
   */
  async #checkedSession(waitMs: number, context: ToolContext): Promise<Session> {
    const { link } = this;
    const t = strings[context.language];
    const signal = AbortSignal.any([context.signal, AbortSignal.timeout(waitMs)]);
    const gaveUp = link.until(() => false, signal).then(() => false);
    if (!(await Promise.race([link.check(), gaveUp])) && !signal.aborted) {
      context.progress(t.waiting(this.name));
      // The refusal may have been a passing fault of the server.
      if (link.state === 'blocked') link.reconnect();
      else link.wake();
      await link.until(() => link.state === 'connected' || link.state === 'blocked', signal);
    }
    if (link.session && !signal.aborted) return link.session;
    if (link.state === 'blocked' && link.signIn?.need) throw this.#signInNeeded(link.signIn.need, context);
    throw new Error(t.unreachable(this.name, link.session ? '' : (link.error?.text ?? '')).trim());
  }

  /** The gate does not know a token that was renewed during the call. */
  #hideAll(text: string): string {
    return this.#context.secretHider()(this.#hide(text));
  }

  #signInNeeded(need: Need, { language }: ToolContext): SignInNeeded {
    const t = signInStrings[language];
    return new SignInNeeded(this.name, `${t.needs[need](this.name)} ${t.nothingDone}`);
  }
}
