import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished } from 'vitest';
import { startModelServer } from '../../../conformance/model/server.ts';
import { directFetch } from '../../server/direct-fetch.ts';
import { callModel } from '../core/models/call.ts';
import { resolveEndpoint } from '../core/models/providers/endpoint.ts';
import { ModelError } from '../core/models/providers/model.ts';

export const key = 'sk-test-0123456789';
export const formats = ['anthropic', 'openai-compatible'];
export const lampTool = {
  name: 'lamp_set',
  description: 'Switch a lamp.',
  inputSchema: { type: 'object', properties: { name: { type: 'string', enum: ['desk', 'hall'] } } },
};

export const user = (text) => ({ role: 'user', parts: [{ type: 'text', text }] });

/** A reply as history: the assistant's message, and a result for each of its calls. */
export function answered({ parts }, status = 'ok', text = 'done') {
  const results = parts
    .filter(({ type }) => type === 'tool_call')
    .map(({ id, tool }) => ({ type: 'tool_result', id, tool, status, text }));
  return [{ role: 'assistant', parts }, ...(results.length > 0 ? [{ role: 'tool', parts: results }] : [])];
}

/** Calls one endpoint, and keeps what the listener heard. */
export function client(provider, url, { model = 'some-model', ...params } = {}) {
  const endpoint = resolveEndpoint({ provider, model_id: model, params: { base_url: url, ...params } });
  const heard = [];
  const recorder = {
    delta: (type, text) => heard.push([type, text]),
    toolStart: (id, tool) => heard.push(['start', id, tool]),
    toolDelta: (text) => heard.push(['input', text]),
  };
  const requestWith = (fields = {}) => ({
    endpoint,
    key,
    system: 'Be brief.',
    tools: [lampTool],
    messages: [user('hi')],
    maxOutputTokens: 4096,
    stallMs: 60_000,
    language: 'en',
    fetch: directFetch,
    signal: new AbortController().signal,
    ...fields,
  });
  const call = (request = {}, listener = {}) => callModel(requestWith(request), { ...recorder, ...listener });
  async function failure(request = {}) {
    const error = await call(request).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(ModelError);
    return error;
  }
  const joined = (type) => heard.flatMap(([kind, text]) => (kind === type ? [text] : [])).join('');
  return { endpoint, requestWith, call, failure, heard, joined };
}

/** A client of the strict server. The test fails if the server saw a violation. */
export async function scripted(provider, options = {}, params = {}) {
  const server = await startModelServer({ key, ...options });
  onTestFinished(async () => {
    await server.close();
    expect(server.violations).toEqual([]);
  });
  return { server, ...client(provider, server.url, params) };
}

/** A server for what the strict one does not speak. `answer` gets the response and the recorded request. */
export async function rawServer(answer) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const body = incoming.method === 'GET' ? undefined : await json(incoming);
    const request = { url: incoming.url, headers: incoming.headers, body };
    requests.push(request);
    answer(response, request);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return { url: `http://127.0.0.1:${server.address().port}/v1`, requests };
}

export const sse = (event) => `data: ${JSON.stringify(event)}\n\n`;

export function sendEvents(response, events) {
  response.writeHead(200, { 'content-type': 'text/event-stream' }).end(events.map(sse).join(''));
}

export function sendJson(response, status, body, headers = {}) {
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
}
