import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { unstable_readConfig as readConfig } from 'wrangler';
import { pageHeaders } from '../../spec/runtime/page-headers.ts';
import { root, WRANGLER_CONFIG } from '../local/paths.ts';
import { rawRequest, useHost } from '../testing/fixtures.ts';

const DEPLOYED = 'tau-host.example.workers.dev';

function signInAt(host, name: string, origin: string) {
  const headers = { Host: name, Origin: origin };
  return rawRequest(host.url, '/api/sign-in/development', {
    method: 'POST',
    headers,
    body: '{"login":"octocat"}',
  });
}

test('the door checks the Host, then the Origin of a write, then the cookie', async () => {
  const host = await useHost();
  const post = async (headers) =>
    (await rawRequest(host.url, '/api/turns', { method: 'POST', headers, body: '{}' })).code;
  expect(await post({ Host: 'example.com' })).toBe('foreign_host');
  expect((await rawRequest(host.url, '/app/', { headers: { Host: 'workers.dev.example.com' } })).status).toBe(
    421,
  );
  const { cookie } = await host.signIn();
  for (const Origin of ['', 'null', 'http://127.0.0.1', host.url.replace('http', 'https')]) {
    expect(await post({ Cookie: cookie, ...(Origin && { Origin }) })).toBe('foreign_origin');
  }
  expect(await post({ Origin: host.url })).toBe('not_signed_in');
  expect(await post({ Origin: host.url, Cookie: cookie })).toBe('invalid_input');
});

test('a first deployment answers at workers.dev, and with ORIGIN only that name does', async () => {
  const host = await useHost({ vars: { GITHUB_CLIENT_ID: 'id', GITHUB_CLIENT_SECRET: 'secret' } });
  const begin = (name) =>
    rawRequest(host.url, '/api/sign-in/github', {
      method: 'POST',
      headers: { Host: name, Origin: `https://${name}` },
    });
  const { text, headers } = await begin(DEPLOYED);
  expect(new URL(JSON.parse(text).url).searchParams.get('redirect_uri')).toBe(`https://${DEPLOYED}/app/`);
  expect(headers['set-cookie'][0]).toContain('; Secure');

  await host.deploy({ ORIGIN: 'https://tau.example.com' });
  expect((await begin('tau.example.com')).status).toBe(200);
  expect((await begin(DEPLOYED)).status).toBe(421);
  expect((await fetch(`${host.url}/app/`)).status).toBe(421);
});

test('the development sign-in works only on loopback, and not with the deployed configuration', async () => {
  const host = await useHost();
  const loopback = new URL(host.url).host;
  expect((await signInAt(host, loopback, host.url)).status).toBe(200);
  expect((await signInAt(host, DEPLOYED, `https://${DEPLOYED}`)).status).toBe(404);

  const { vars, main } = readConfig({ config: WRANGLER_CONFIG });
  expect(main).toBe(join(root, 'host', 'worker.ts'));
  await host.deploy({
    DEVELOPMENT_SIGN_IN: undefined,
    GITHUB_CLIENT_SECRET: 'secret',
    ...vars,
    ORIGIN: undefined,
  });
  expect((await host.clientWith().GET('/api/sign-in')).data.development).toBe(false);
  expect((await signInAt(host, loopback, host.url)).status).toBe(404);
});

test("the app is at /app/, and every file has the hub's headers", async () => {
  const host = await useHost({ probed: false });
  for (const path of ['/', '/app']) {
    expect((await rawRequest(host.url, `${path}?a=1`)).headers.location).toBe(`${host.url}/app/?a=1`);
  }
  const [asset] = readdirSync(join(root, 'app', 'dist', 'assets'));
  for (const file of ['', 'index.html', 'widget-shell.html', `assets/${asset}`]) {
    const { status, headers } = await rawRequest(host.url, `/app/${file}`);
    expect(status).toBe(200);
    const again = await rawRequest(host.url, `/app/${file}`, { headers: { 'If-None-Match': headers.etag } });
    expect(again.status).toBe(304);
    for (const [name, value] of Object.entries(pageHeaders(file || 'index.html', `${host.url}/app/`))) {
      expect([headers[name.toLowerCase()], again.headers[name.toLowerCase()]]).toEqual([value, value]);
    }
  }
  for (const path of [
    '/widget-shell.html',
    '/app/widget-shell',
    '/app/nothing.js',
    '/app//index.html',
    '/app/%',
    '/probe',
  ]) {
    expect([path, (await rawRequest(host.url, path)).status]).toEqual([path, 404]);
  }
});

test('a host with no vault key says so, on the page and in the API', async () => {
  const host = await useHost({ vars: { VAULT_KEY: undefined } });
  for (const path of ['/app/', '/api/sign-in']) {
    expect(await rawRequest(host.url, path)).toMatchObject({
      status: 503,
      code: 'bad_settings',
      text: expect.stringContaining('VAULT_KEY'),
    });
  }
});
