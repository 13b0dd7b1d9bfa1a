import { once } from 'node:events';
import { type IncomingMessage, request as send, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { serve } from '@hono/node-server';
import { findRoute } from '../../spec/runtime/check-response.ts';
import type { OperationId } from '../../spec/runtime/handler.ts';
import { readNdjson } from '../../spec/runtime/ndjson.ts';
import type { TurnEvent } from '../../generated/types.ts';

/** A request on its way to the real backend. A fault may change it first. */
export interface Passing {
  operation: OperationId | undefined;
  url: URL;
  headers: Headers;
  body: string | undefined;
  forward: () => Promise<Response>;
  /** Calls the backend behind the client's back. With a body, it is a POST. */
  call: (path: string, body?: object) => Promise<Response>;
}

export type Tamper = (passing: Passing) => Promise<Response>;

/** Stands in front of a correct backend, and makes it as wrong as `tamper` says. */
export async function startProxy(
  backendUrl: string,
  tamper: Tamper,
): Promise<{ url: string; close(): void }> {
  async function pass(request: Request): Promise<Response> {
    const { host, hostname, origin, pathname, search } = new URL(request.url);
    const { method } = request;
    const headers = new Headers(request.headers);
    for (const name of ['Host', 'Connection', 'Content-Length', 'Transfer-Encoding']) headers.delete(name);
    if (headers.get('Origin') === origin) headers.set('Origin', backendUrl);
    const passing: Passing = {
      operation: findRoute(method, pathname)?.id,
      url: new URL(pathname + search, backendUrl),
      headers,
      body: (await request.text()) || undefined,
      forward: () =>
        hostname === 'localhost'
          ? forwardAs(host, method, passing)
          : fetch(passing.url, { method, headers, body: passing.body }),
      call: (path, body) =>
        fetch(new URL(path, backendUrl), {
          method: body ? 'POST' : 'GET',
          headers: {
            Cookie: headers.get('Cookie') ?? '',
            Origin: backendUrl,
            'Content-Type': 'application/json',
          },
          body: body && JSON.stringify(body),
        }),
    };
    return tamper(passing);
  }

  const server = serve({
    fetch: pass,
    hostname: '127.0.0.1',
    port: 0,
    overrideGlobalObjects: false,
  }) as Server;
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}

/** A passkey signs the origin that the client sees, so the backend must get that Host, which `fetch` cannot set. */
async function forwardAs(host: string, method: string, { url, headers, body }: Passing): Promise<Response> {
  const named = { ...Object.fromEntries(headers), host, origin: `http://${host}` };
  const sent = send(url, { method, headers: named, agent: false }).end(body);
  const [answer] = (await once(sent, 'response')) as [IncomingMessage];
  return new Response((await text(answer)) || null, {
    status: answer.statusCode,
    headers: { 'Content-Type': answer.headers['content-type'] ?? '' },
  });
}

type Edit = (event: TurnEvent, passing: Passing) => object[] | Promise<object[]>;

/** Replaces each event of a turn's stream by those that `edit` returns. `editFor` is called once a stream. */
export function editEvents(editFor: () => Edit): Tamper {
  return async (passing) => {
    const response = await passing.forward();
    const isTurn = /^turn(?:Create|Attach|Retry|Continue)$/.test(passing.operation ?? '');
    if (!isTurn || !response.ok || !response.body) return response;
    const events = readNdjson<TurnEvent>(response.body);
    const edit = editFor();
    const body = new ReadableStream<string>({
      async pull(controller) {
        for (;;) {
          const { done, value } = await events.next();
          if (done) break;
          const edited = await edit(value, passing);
          for (const event of edited) controller.enqueue(`${JSON.stringify(event)}\n`);
          if (edited.length > 0) return;
        }
        controller.close();
      },
    });
    return new Response(body.pipeThrough(new TextEncoderStream()), {
      headers: { 'Content-Type': 'application/x-ndjson' },
    });
  };
}

/** Replaces the JSON that one operation answers with. */
export function editAnswer<Body>(operation: OperationId, edit: (body: Body) => Body | object): Tamper {
  return async (passing) => {
    const response = await passing.forward();
    const isEdited = passing.operation === operation && response.ok;
    return isEdited ? Response.json(edit((await response.json()) as Body)) : response;
  };
}

export function editRequest(edit: (passing: Passing) => void): Tamper {
  return (passing) => {
    edit(passing);
    return passing.forward();
  };
}
