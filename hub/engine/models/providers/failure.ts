import { parseJson } from '../../json.ts';
import { type FailureKind, ModelError } from '../model.ts';

const MAX_MESSAGE_LENGTH = 240;

/** Providers disagree on the status of these failures, so their words decide. The first match wins. */
const KINDS_BY_WORDS: [FailureKind, RegExp][] = [
  [
    'spend_limit',
    /insufficient[_ ](quota|credits?|balance|funds)|credit balance|billing_(error|hard_limit)|spend(ing)?[_ ](limit|cap)|usage limits?|key limit exceeded|quotaId\W+\w*PerDay/i,
  ],
  // Gemini words its per-minute limit as OpenAI words an empty account.
  ['rate_limited', /RESOURCE_EXHAUSTED|rate[_ ]limit/i],
  ['spend_limit', /exceeded your current quota/i],
  [
    'too_long',
    /(prompt|input) is too long|context[_ ](length|window|size|limit)|exceeds the maximum number of tokens|request_too_large/i,
  ],
  [
    'bad_key',
    /API_KEY_INVALID|API key (not valid|expired)|authentication_error|(invalid|incorrect)[_ ]api[_ ]key/i,
  ],
  [
    'unknown_model',
    /model_not_found|(invalid|unknown|not a valid) model|model \S* ?(not found|(does )?not exist)/i,
  ],
  ['overloaded', /overloaded/i],
];

const KINDS_BY_STATUS: Record<number, FailureKind> = {
  401: 'bad_key',
  402: 'spend_limit',
  403: 'bad_key',
  404: 'unknown_model',
  405: 'unknown_model',
  408: 'overloaded',
  413: 'too_long',
  429: 'rate_limited',
};

function kindByWords(text: string): FailureKind | undefined {
  return KINDS_BY_WORDS.find(([, words]) => words.test(text))?.[0];
}

/** Classifies an answer that is not a stream. */
export function responseFailure({ status, headers }: Response, body: string, key: string): ModelError {
  if (status >= 300 && status < 400) {
    return new ModelError('unreachable', 'it redirects, and tau follows no redirect');
  }
  const byStatus = KINDS_BY_STATUS[status] ?? (status >= 500 ? 'overloaded' : 'bad_request');
  const kind = status === 401 ? byStatus : (kindByWords(body) ?? byStatus);
  const isPage = headers.get('content-type')?.includes('html') ?? false;
  // In a whole reply, the words are the model's, and say nothing of the failure.
  if (status < 300 && (kind === 'bad_request' || body.includes('"choices"'))) {
    return new ModelError('unreachable', isPage ? 'a web page answers there' : 'its answer is not a stream');
  }
  const message = lineWithoutKey(isPage ? '' : sentenceIn(parseJson(body) ?? body), key) || `HTTP ${status}`;
  return new ModelError(kind, message, { retryAfterMs: retryAfterMs(headers, body) });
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
  const kind =
    kindByWords(JSON.stringify([type, code, message, responseBody])) ??
    KINDS_BY_STATUS[Number(statusCode ?? code)] ??
    (isRefusal ? 'bad_request' : 'broken_stream');
  return new ModelError(kind, lineWithoutKey(message, key) || 'no reason given', { accepted: true });
}

/** Classifies a failure of the connection itself. */
export function networkFailure(error: unknown, accepted: boolean, key: string): ModelError {
  const { cause } = Object(error) as { cause?: { code?: unknown } };
  const code = typeof cause?.code === 'string' ? cause.code : '';
  // Node's `fetch` has a limit on silence of its own.
  if (/^UND_ERR_(HEADERS|BODY)_TIMEOUT$/.test(code)) return stalledFailure();
  if (accepted) return new ModelError('broken_stream', 'the connection was lost', { accepted });
  return new ModelError('unreachable', lineWithoutKey(sentenceIn(cause ?? error) || code, key));
}

/** A silent provider may well be working, and charging, even before it has sent its headers. */
export function stalledFailure(): ModelError {
  return new ModelError('stalled', 'the provider went silent', { accepted: true });
}

/** Finds the sentence in the many shapes of an error body. */
function sentenceIn(value: unknown): string {
  if (typeof value === 'string') return value;
  if (typeof value !== 'object' || value === null) return '';
  const { error, message, detail, 0: first } = value as Record<string, unknown>;
  // A list of field errors, as servers written with pydantic send it, reads best whole.
  if (Array.isArray(detail)) return JSON.stringify(detail);
  return sentenceIn(error) || sentenceIn(message) || sentenceIn(detail) || sentenceIn(first);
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
