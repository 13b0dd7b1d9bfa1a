import { type ClientRequest, type IncomingMessage, request } from 'node:http';
import { request as secureRequest } from 'node:https';
import { text } from 'node:stream/consumers';
import { bodyFault, declaredAnswer } from '../../spec/runtime/check-response.ts';
import type { OperationId, Route } from '../../spec/runtime/handler.ts';
import { routes } from '../../generated/routes.ts';
import { parseJson } from '../model/format.ts';
import { brief } from './diff.ts';
import { demand, Failure, messageOf, within } from './failure.ts';
import type { Rule } from '../../spec/runtime/conformance-rules.ts';
import { demandNoKey } from './secrets.ts';

/** Where a backend is, and how the runner is signed in to it. */
export interface Address {
  url: string;
  cookie: string;
}

export interface Call {
  /** In place of the operation's own. The spec declares no answers for it, so only the status is checked. */
  method?: string;
  path?: Record<string, string>;
  query?: Record<string, string>;
  /** Null leaves out a header that the app would send. */
  headers?: Record<string, string | null>;
  body?: unknown;
  raw_body?: string;
  /** By default, 200. */
  status?: number | number[];
  /** What another status breaks. */
  rule?: Rule;
}

/** Calls a backend as the app does, and holds each answer to the spec. `fetch` could not set the Host. */
export class Http {
  readonly deadlineMs: number;
  /** The last request, as a report shows it. */
  lastRequest: string | undefined;
  readonly #address: Address;
  readonly #requests: ClientRequest[] = [];

  constructor(address: Address, deadlineMs: number) {
    this.#address = address;
    this.deadlineMs = deadlineMs;
  }

  /** The answer's JSON, or undefined if it has none. */
  async json<Body>(operation: OperationId, call: Call = {}): Promise<Body> {
    const { response, body } = await this.exchange(operation, call);
    response.destroy();
    return body as Body;
  }

  /** An answer whose lines are still to be read. */
  async stream(operation: OperationId, call: Call = {}): Promise<IncomingMessage> {
    return (await this.exchange(operation, call)).response;
  }

  closeAll(): void {
    for (const sent of this.#requests.splice(0)) sent.destroy();
  }

  /** A file of the app, asked for with no cookie. The path is sent as it is. */
  async page(path: string): Promise<{ response: IncomingMessage; written: string }> {
    const label = (this.lastRequest = `GET ${path}`);
    const response = await this.#arrival(label, this.#open(path, 'GET', {}));
    return { response, written: await this.#arrival(label, text(response)) };
  }

  /** The answer with its headers. */
  async exchange(operation: OperationId, call: Call): Promise<{ response: IncomingMessage; body: unknown }> {
    const route = routes.find(({ id }) => id === operation) as Route;
    const label = `${call.method ?? route.method} ${route.path}`;
    const response = await this.#arrival(label, this.#send(route, call));
    const status = response.statusCode ?? 0;
    const type = response.headers['content-type']?.split(';')[0]?.trim();
    const isStream = type === 'application/x-ndjson';
    const written = isStream ? '' : await this.#arrival(label, text(response));
    const body = parseJson(written);
    const answered = `${label} answered ${status}`;
    const shown = written && `\n${brief(body ?? written)}`;

    demandNoKey([response.rawHeaders, written], `The answer to ${label}`);
    const wanted = [call.status ?? 200].flat();
    demand(
      wanted.includes(status),
      call.rule ?? 'response-expected',
      `${answered}, not ${wanted.join(' or ')}.${shown}`,
    );
    if (call.method) return { response, body };
    const declared = declaredAnswer(route, status, call.headers?.Accept);
    demand(declared !== undefined, 'response-schema', `${answered}, which the spec does not declare.`);
    if (declared?.schema) {
      demand(
        type === declared.type,
        'response-schema',
        `${answered} as ${type ?? 'no media type'}, not ${declared.type}.`,
      );
      const fault = isStream ? undefined : bodyFault(route, status, declared.schema, body);
      demand(!fault, 'response-schema', `${answered}, but ${fault ?? ''}.${shown}`);
    }
    return { response, body };
  }

  #send(route: Route, call: Call): Promise<IncomingMessage> {
    const path = route.path.replaceAll(/\{(\w+)\}/g, (_, name: string) =>
      encodeURIComponent(call.path?.[name] ?? 'none'),
    );
    const method = call.method ?? route.method;
    const url = new URL(path, this.#address.url);
    url.search = new URLSearchParams(call.query).toString();
    const body = call.raw_body ?? (call.body === undefined ? undefined : JSON.stringify(call.body));
    const wanted = {
      // Otherwise a server that refuses a large body early may reset the connection before its answer is read.
      Connection: 'keep-alive',
      Cookie: this.#address.cookie || null,
      Origin: method === 'GET' ? null : url.origin,
      'Content-Type': body === undefined ? null : 'application/json',
      ...call.headers,
    };
    const headers = Object.fromEntries(
      Object.entries(wanted).filter(([, value]) => value !== null),
    ) as Record<string, string>;
    // Only what the case chose is shown, so the owner's own cookie is in no report.
    this.lastRequest = [
      `${method} ${url.pathname}${url.search}`,
      ...Object.entries(call.headers ?? {}).map(([name, value]) => `${name}: ${value ?? '(left out)'}`),
      ...(body === undefined ? [] : [brief(call.raw_body ?? call.body)]),
    ].join('\n');
    return this.#open(url.pathname + url.search, method, headers, body);
  }

  #open(
    path: string,
    method: string,
    headers: Record<string, string>,
    body?: string,
  ): Promise<IncomingMessage> {
    return new Promise((resolve, reject) => {
      const url = new URL(this.#address.url);
      const send = url.protocol === 'https:' ? secureRequest : request;
      const sent = send(url, { path, method, headers, agent: false }, resolve);
      this.#requests.push(sent.on('error', reject).end(body));
    });
  }

  #arrival<Value>(label: string, promise: Promise<Value>): Promise<Value> {
    return within(this.deadlineMs, 'answers', `the answer to ${label}`, promise).catch((error: unknown) => {
      throw error instanceof Failure ? error : new Failure('answers', `${label} failed: ${messageOf(error)}`);
    });
  }
}
