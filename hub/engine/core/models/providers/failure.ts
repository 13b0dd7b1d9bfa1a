import { isObject } from '../../util/json.ts';
import { sentenceIn, wordsIn } from './error-body.ts';
import { kindByWords, KINDS_BY_STATUS } from './failure-kinds.ts';
import { type FailureKind, ModelError, type TokenLimits } from './model.ts';
import { tokenLimitsIn } from './token-limits.ts';

const MAX_MESSAGE_LENGTH = 240;
/** Node's codes, and workerd's words, for a connection that the other side closed. */
const DROPPED = /^(UND_ERR_SOCKET|ECONNRESET|EPIPE)$|connection lost/i;

/** Classifies an answer that is not a stream. */
export function responseFailure({ status, headers }: Response, body: string, key: string): ModelError {
  if (status >= 300 && status < 400) {
    return new ModelError('unreachable', 'it redirects, and tau follows no redirect');
  }
  const byStatus = KINDS_BY_STATUS[status] ?? (status >= 500 ? 'overloaded' : 'bad_request');
  const isPage = headers.get('content-type')?.includes('html') ?? false;
  const words = isPage ? '' : wordsIn(body);
  const byWords = status === 401 ? undefined : kindByWords(words);
  // A busy server speaks of tokens too. Only a limit on one request makes waiting useless.
  const isBusy = status === 429 || status >= 500;
  const isTransient =
    isBusy && byWords === 'too_long' && !/request too large|\d+ tokens|length\D{0,8}\d/i.test(words);
  const kind = isTransient ? byStatus : (byWords ?? byStatus);
  // In a whole reply, the words are the model's, and say nothing of the failure.
  if (status < 300 && (kind === 'bad_request' || body.includes('"choices"'))) {
    return new ModelError('unreachable', isPage ? 'a web page answers there' : 'its answer is not a stream');
  }
  const message = lineWithoutKey(isPage ? '' : sentenceIn(body), key) || `HTTP ${status}`;
  return new ModelError(kind, message, {
    retryAfterMs: retryAfterMs(headers, body),
    ...limitsOf(kind, words),
  });
}

/** Classifies what went wrong after the provider had answered 200. */
export function streamFailure(error: unknown, key: string): ModelError {
  const { name, type, code, statusCode, responseBody } = Object(error) as Record<string, unknown>;
  // Such an error quotes the chunk, and the model's own words must not decide the kind.
  if (name === 'AI_JSONParseError' || name === 'AI_TypeValidationError') {
    return new ModelError('broken_stream', 'a chunk could not be read', { accepted: true });
  }
  const message = sentenceIn(error);
  const isRefusal = type === 'invalid_request_error';
  const words = wordsIn(error instanceof Error ? [type, code, message, responseBody] : error);
  const kind =
    kindByWords(words) ??
    KINDS_BY_STATUS[Number(statusCode ?? code)] ??
    (isRefusal ? 'bad_request' : 'broken_stream');
  return new ModelError(kind, lineWithoutKey(message, key) || 'no reason given', {
    accepted: true,
    ...limitsOf(kind, words),
  });
}

/** Classifies a failure of the connection itself. */
export function networkFailure(error: unknown, accepted: boolean, key: string): ModelError {
  const { cause = error } = Object(error) as { cause?: unknown };
  const code = isObject(cause) && typeof cause.code === 'string' ? cause.code : '';
  // Node's `fetch` has a limit on silence of its own.
  if (/^UND_ERR_(HEADERS|BODY)_TIMEOUT$/.test(code)) return stalledFailure();
  if (accepted) return new ModelError('broken_stream', 'the connection was lost', { accepted });
  const message = lineWithoutKey(sentenceIn(cause) || code, key);
  return new ModelError('unreachable', message, { dropped: DROPPED.test(code || message) });
}

/** A silent provider may well be working, and charging, even before it has sent its headers. */
export function stalledFailure(): ModelError {
  return new ModelError('stalled', 'the provider went silent', { accepted: true });
}

/** A 404 that does not mention a model most likely means a wrong path. */
export function lacksPath(error: unknown): boolean {
  return error instanceof ModelError && error.kind === 'unknown_model' && !/model/i.test(error.message);
}

function limitsOf(kind: FailureKind, words: string): TokenLimits {
  return kind === 'too_long' ? tokenLimitsIn(words) : {};
}

/** Providers echo the key, whole or with its middle starred out. */
function lineWithoutKey(message: string, key: string): string {
  const line = (key ? message.replaceAll(key, '[key]') : message)
    .split(/[\s\p{C}]+/u)
    .map((word) => (word.includes('***') ? '[key]' : word))
    .join(' ')
    .trim();
  return line.length > MAX_MESSAGE_LENGTH ? `${line.slice(0, MAX_MESSAGE_LENGTH).toWellFormed()}…` : line;
}

/** `retry-after` holds seconds or a date. Gemini puts the delay in the body. */
function retryAfterMs(headers: Headers, body: string): number | undefined {
  const value = headers.get('retry-after') ?? /"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1];
  if (!value) return undefined;
  const delayMs = Number.isNaN(Number(value)) ? Date.parse(value) - Date.now() : Number(value) * 1000;
  return Number.isFinite(delayMs) ? Math.max(0, delayMs) : undefined;
}
