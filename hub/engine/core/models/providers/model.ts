import type { FileKind, Language, ModelParams, Provider } from '../../../../../generated/types.ts';
import type { ModelFetch } from '../../../ports.ts';
import type { Message, ReplyPart } from '../../sessions/parts.ts';

/** One model at one address. It is stored with each prefix, so it holds the key's name and never the key. */
export interface Endpoint {
  provider: Provider;
  modelId: string;
  /** Empty for the demo. */
  baseUrl: string;
  /** The variable that holds the key, if the endpoint takes one. */
  keyName?: string;
  reasoning?: ModelParams['reasoning'];
  /** What the model reads besides text. */
  reads?: FileKind[];
}

/** A tool as a model is told of it. */
export interface ToolSpec {
  name: string;
  description: string;
  /** A JSON Schema of an object. */
  inputSchema: object;
}

/** All that comes before the messages. Thinking signatures and prompt caches hold only while it stays the same. */
export interface Prefix {
  system: string;
  tools: ToolSpec[];
  /** The other tools that the model may call. It is not sent these. */
  deferred?: string[];
  endpoint: Endpoint;
  /** How many of the oldest files the model no longer gets. */
  droppedFiles?: number;
  /** The window, if it is why a document is not given whole. */
  fittedToTokens?: number;
}

export interface ModelRequest {
  endpoint: Endpoint;
  key: string | undefined;
  system: string;
  tools: ToolSpec[];
  /** It begins with the user, no role follows itself, and each tool call has its result in the next message. */
  messages: Message[];
  /** The content of the messages' files, by id. */
  contents?: Map<string, Uint8Array>;
  maxOutputTokens: number;
  /** The window that the call was planned for. Ollama is asked to serve this much. */
  windowTokens?: number;
  /** The call fails as `stalled` after this much silence. */
  stallMs: number;
  /** The language of the demo's script. */
  language: Language;
  fetch?: ModelFetch;
  signal: AbortSignal;
}

export interface TokenUsage {
  /** Input that was neither read from the cache nor written to it. */
  input: number;
  cacheRead: number;
  cacheWrite: number;
  /** Reasoning included. */
  output: number;
}

export interface ModelReply {
  /** In order, with what the provider attached to each. Each tool call has a distinct, non-empty id. */
  parts: ReplyPart[];
  finish: 'stop' | 'length' | 'refusal';
  /** Left out if the provider reported none. */
  usage?: TokenUsage;
  /** What the provider says that the call cost. Few say. */
  costUsd?: number;
}

/** How a call ended. */
export type Outcome = ModelReply | ModelError | 'stopped';

/** Receives a reply as it streams. If it throws, the call ends and the error is rethrown. */
export interface ReplyListener {
  delta(type: 'text' | 'reasoning', text: string): void;
  /** A tool call has begun. `id` is the one that its part will have. */
  toolStart(id: string, tool: string): void;
  /** More of a tool call's input. */
  toolDelta?(text: string): void;
  /** The deltas so far took reasoning for text, or text for reasoning. They all come again. */
  retract?(): void;
}

export type FailureKind =
  | 'no_key'
  | 'bad_key'
  | 'forbidden'
  | 'unknown_model'
  | 'unreachable'
  | 'rate_limited'
  | 'overloaded'
  | 'spend_limit'
  | 'too_long'
  | 'no_tools'
  | 'stale_reasoning'
  | 'stalled'
  | 'broken_stream'
  | 'bad_request';

/** The counts that a `too_long` refusal names. */
export interface TokenLimits {
  /** The most that one call may take: the model's window, or the account's limit for a minute. */
  windowTokens?: number;
  /** The size of the refused input, without the room for the reply. */
  inputTokens?: number;
  /** The longest reply that the model allows. A refusal that names it is not about the input. */
  maxOutputTokens?: number;
}

type FailureDetails = TokenLimits & { retryAfterMs?: number; accepted?: boolean; dropped?: boolean };

/** A model call failed. `message` is the provider's error on one short line, with the key removed. */
export class ModelError extends Error implements TokenLimits {
  readonly kind: FailureKind;
  readonly retryAfterMs?: number;
  /** True if the provider took the request on, and so may charge for it. */
  readonly accepted: boolean = false;
  /** True if the connection was made, and closed before any answer. */
  readonly dropped: boolean = false;
  readonly windowTokens?: number;
  readonly inputTokens?: number;
  readonly maxOutputTokens?: number;
  /** Set if the stream came to its end, though not to a usable one. It is paid for as a whole reply. */
  ended?: Pick<ModelReply, 'usage' | 'costUsd'>;

  constructor(kind: FailureKind, message: string, details?: FailureDetails) {
    super(message);
    this.kind = kind;
    Object.assign(this, details);
  }
}

export const NO_TOKENS: Readonly<TokenUsage> = { input: 0, cacheRead: 0, cacheWrite: 0, output: 0 };
