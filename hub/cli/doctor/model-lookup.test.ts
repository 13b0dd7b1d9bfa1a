import type { AddressInfo } from 'node:net';
import { Hono } from 'hono';
import { expect, onTestFinished, test } from 'vitest';
import { listen, stopListening } from '../../server/listen.ts';
import { lookUpModel } from './model-lookup.ts';

test("Gemini's list, an alias, an outage and a redirect are each read for what they are", async () => {
  const app = new Hono()
    .get('/v1beta/models', (c) =>
      c.req.header('x-goog-api-key') === 'key'
        ? c.json({ models: [{ name: 'models/flash' }] })
        : c.json({}, 400),
    )
    .get('/v1beta/models/flash-latest', (c) => c.json({}))
    .get('/down/models', (c) => c.json({}, 503))
    .get('/moved/models', (c) => c.redirect('/v1beta/models'));
  const server = await listen(app, { host: '127.0.0.1', port: 0 });
  onTestFinished(() => stopListening(server));
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const look = (modelId, path = '/v1beta', key = 'key') =>
    lookUpModel({ provider: 'gemini', modelId, baseUrl: origin + path }, key);

  for (const id of ['flash', 'models/flash', 'flash-latest'])
    expect(await look(id)).toEqual({ outcome: 'listed' });
  expect(await look('flesh')).toMatchObject({ outcome: 'unlisted', nearest: 'flash' });
  expect(await look('flash', '/v1beta', 'wrong')).toEqual({ outcome: 'bad_key' });
  expect(await look('flash', '/down')).toEqual({ outcome: 'failing', status: 503 });
  expect(await look('flash', '/moved')).toEqual({ outcome: 'no_list', status: 302 });
});
