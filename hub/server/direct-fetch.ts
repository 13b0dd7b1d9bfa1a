import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';

/** The DOM's types lack `from`. */
declare const ReadableStream: { from(source: AsyncIterable<Uint8Array>): BodyInit };

/** As long as `fetch` waits. */
const CONNECT_MS = 10_000;
/** Some gateways refuse a request that names no agent. */
const HEADERS = { 'user-agent': 'node', 'accept-encoding': 'identity' };
const WITHOUT_BODY = [204, 205, 304];

/**
 * As much of `fetch` as a model's reply needs: a body of text, and no redirect or compression. It reads a stream
 * with a quarter less CPU, and lets a slow model be silent for longer than five minutes.
 */
export async function directFetch(url: URL, init: RequestInit): Promise<Response> {
  // TLS takes megabytes to load.
  const { request } = process.getBuiltinModule(url.protocol === 'https:' ? 'node:https' : 'node:http');
  const sent = request(url, {
    method: init.method,
    headers: { ...HEADERS, ...Object.fromEntries(new Headers(init.headers)) },
    signal: init.signal ?? undefined,
    timeout: CONNECT_MS,
  });
  sent.on('timeout', () => sent.socket?.connecting && sent.destroy(new Error('the connection timed out')));
  // After the headers, the body reports what goes wrong.
  sent.on('error', () => undefined);
  const [answer] = (await once(sent.end(init.body), 'response')) as [IncomingMessage];
  const { statusCode: status = 0, headers } = answer;
  const body = WITHOUT_BODY.includes(status) ? null : ReadableStream.from(answer);
  return new Response(body, { status, headers: headers as Record<string, string> });
}
