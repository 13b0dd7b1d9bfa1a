import type { Adapter, StreamPart } from './adapter.ts';
import { withQueryOf } from './endpoint.ts';
import { networkFailure, responseFailure, stalledFailure, streamFailure } from './failure.ts';
import { ModelError, type ModelRequest } from './model.ts';

/** Well above the longest real reply: 128,000 tokens at some 300 bytes a chunk. */
const MAX_STREAM_BYTES = 64 * 1024 * 1024;
const MAX_ERROR_BYTES = 64 * 1024;
/** Keep-alives stand in for a model that thinks or queues, but only for this many times the allowed silence. */
const KEEP_ALIVE_STALLS = 6;
/** Without a reason, each abort would make an error and its stack. */
const CLOSED = new Error('The call is over.');

/** Runs an adapter. Every failure becomes a `ModelError`, and leaving the loop closes the request. */
export async function* streamReply(
  adapter: Adapter,
  request: ModelRequest,
  key: string,
): AsyncGenerator<StreamPart> {
  const transport = new Transport(request, key);
  const [baseURL = ''] = request.endpoint.baseUrl.split('?');
  const connection = { baseURL, apiKey: key, fetch: transport.fetch };
  try {
    for await (const part of await adapter(request, connection)) {
      transport.signal.throwIfAborted();
      if (part.type === 'error') throw streamFailure(part.error, key);
      transport.partAtMs = performance.now();
      yield part;
    }
    transport.signal.throwIfAborted();
  } catch (error) {
    transport.signal.throwIfAborted();
    if (error instanceof ModelError) throw error;
    const failure = streamFailure(error, key);
    // With no answer and no network failure, it was the SDK that refused the request.
    throw transport.accepted ? failure : new ModelError('bad_request', failure.message);
  } finally {
    transport.close();
  }
}

/** The `fetch` that an SDK is given: it follows no redirect, and bounds both silence and size. */
class Transport {
  /** Its reason is the caller's, or the `ModelError` that ended the call. */
  readonly signal: AbortSignal;
  accepted = false;
  /** When the reply last got any further. */
  partAtMs = performance.now();

  readonly #controller = new AbortController();
  readonly #request: ModelRequest;
  readonly #key: string;
  #stallTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(request: ModelRequest, key: string) {
    this.#request = request;
    this.signal = AbortSignal.any([request.signal, this.#controller.signal]);
    this.#key = key;
  }

  readonly fetch: typeof fetch = async (input, init) => {
    const url = withQueryOf(this.#request.endpoint.baseUrl, input instanceof Request ? input.url : input);
    this.#expectMore();
    const send = this.#request.fetch ?? fetch;
    const response = await send(url, { ...init, redirect: 'manual', signal: this.signal }).catch(
      (error: unknown) => Promise.reject(networkFailure(error, false, this.#key)),
    );
    const isDocument = /^(text\/html|application\/json)/.test(response.headers.get('content-type') ?? '');
    if (!response.ok || isDocument || !response.body) {
      throw responseFailure(response, await readStart(response), this.#key);
    }
    this.accepted = true;
    return new Response(this.#watch(response.body), response);
  };

  close(): void {
    clearTimeout(this.#stallTimer);
    this.#controller.abort(CLOSED);
  }

  #expectMore(): void {
    clearTimeout(this.#stallTimer);
    if (this.signal.aborted) return;
    this.#stallTimer = setTimeout(() => this.#controller.abort(stalledFailure()), this.#request.stallMs);
  }

  #watch(body: ReadableStream<Uint8Array>): ReadableStream<Uint8Array> {
    const reader = body.getReader();
    let bytes = 0;
    return new ReadableStream({
      pull: async (controller) => {
        this.#expectMore();
        const { done, value } = await reader.read().catch((error: unknown) => {
          throw this.#fail(networkFailure(error, true, this.#key));
        });
        if (done) {
          controller.close();
          return;
        }
        bytes += value.byteLength;
        if (bytes > MAX_STREAM_BYTES) {
          throw this.#fail(new ModelError('broken_stream', 'the stream never ends', { accepted: true }));
        }
        if (performance.now() - this.partAtMs > KEEP_ALIVE_STALLS * this.#request.stallMs)
          throw this.#fail(stalledFailure());
        controller.enqueue(value);
      },
    });
  }

  /** The SDKs wrap errors of the body, so the failure travels as the signal's reason. */
  #fail(failure: ModelError): ModelError {
    this.#controller.abort(failure);
    return failure;
  }
}

/** As much of an error's body as arrives. The status still tells what happened if none does. */
async function readStart({ body }: Response): Promise<string> {
  const decoder = new TextDecoder();
  let text = '';
  try {
    for await (const bytes of body ?? []) {
      text += decoder.decode(bytes, { stream: true });
      if (text.length > MAX_ERROR_BYTES) break;
    }
    return text;
  } catch {
    return text;
  }
}
