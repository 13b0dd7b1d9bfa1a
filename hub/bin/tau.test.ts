import {
  cpSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { brainAt, useModel, useScratch } from '../testing/fixtures.ts';
import { copyBundle } from '../testing/fresh-bundle.ts';

const root = mkdtempSync(join(tmpdir(), 'tau-package-'));
const tau = join(root, 'hub/bin/tau.js');
const run = ['hub', 'run', '--port', '0'];
/** Makes the first process, and only that one, take itself for Node 20. */
const onOldNode = [
  '--import',
  'data:text/javascript,Object.defineProperty(process.versions,"node",{value:"20.0.0"})',
];

// A package with nothing installed but a Node, so the bundle must hold all that it needs.
beforeAll(async () => {
  cpSync(import.meta.dirname, join(root, 'hub/bin'), { recursive: true });
  writeFileSync(join(root, 'package.json'), '{"type": "module"}');
  mkdirSync(join(root, 'node_modules/node/bin'), { recursive: true });
  symlinkSync(process.execPath, join(root, 'real-node'));
  writeFileSync(join(root, 'node_modules/node/bin/node'), `#!/bin/sh\nexec "${root}/real-node" "$@"\n`, {
    mode: 0o755,
  });
  await copyBundle(join(root, 'hub/dist'));
});
afterAll(() => rmSync(root, { recursive: true }));

async function launch(flags, options) {
  const scratch = await useScratch(options);
  const launched = scratch.launch(process.execPath, [...flags, tau, ...run]);
  const [, url, code] = await launched.waitFor(/(http:\S+)\/pair#(\S+)\n/);
  const hubPid = Number(/process (\d+)/.exec((await scratch.tau(...run)).stderr)[1]);
  return { ...launched, scratch, url, code, hubPid };
}

test('on a new Node the bundle runs in one process, and loads its lazy parts', async () => {
  const model = await useModel();
  const { child, hubPid, url, code } = await launch([], { config: brainAt(model.url) });
  expect(hubPid).toBe(child.pid);

  const headers = { Origin: url };
  const post = (path, body) =>
    fetch(`${url}/api/${path}`, { method: 'POST', headers, body: JSON.stringify(body) });
  headers.Cookie = (await post('pair', { code })).headers.get('Set-Cookie').split(';')[0];
  model.script({ steps: [{ text: 'OK' }] });
  const saved = await post('setup', { provider: 'openai-compatible', model_id: 'other' });
  expect((await saved.json()).current.model_id).toBe('other');
});

test('the code that a hub compiled is kept, and not used once it is cut short or the bundle has changed', async () => {
  const { url, scratch } = await launch([]);
  const caches = () => globSync(join(root, 'hub/dist/compiled/tau-*'));
  const help = async () => (await scratch.launch(process.execPath, [tau, '--help']).ended).stdout;
  // The second answer comes after all that follows the first.
  for (let asked = 0; asked < 2; asked++) await (await fetch(`${url}/api/capabilities`)).text();
  const [cache] = caches();
  const whole = readFileSync(cache);
  expect(await help()).toContain('run the hub, stop it');

  truncateSync(cache, whole.length >> 1);
  expect(await help()).toContain('run the hub, stop it');

  writeFileSync(cache, whole);
  const bundle = join(root, 'hub/dist/tau.cjs');
  writeFileSync(bundle, readFileSync(bundle, 'utf8').replace('run the hub, stop it', 'RUN THE HUB, STOP IT'));
  expect(await help()).toContain('RUN THE HUB, STOP IT');
});

test('on an old Node the launcher passes on signals and the exit code', async () => {
  const { child, hubPid, ended, scratch } = await launch(onOldNode);
  expect(hubPid).not.toBe(child.pid);
  child.kill('SIGTERM');
  expect((await ended).code).toBe(0);
  expect((await scratch.launch(process.execPath, [...onOldNode, tau, 'nope']).ended).code).toBe(2);
  expect((await scratch.launch(process.execPath, [...onOldNode, tau, 'components']).ended).code).toBe(0);
});

test('the hub does not outlive a launcher that is killed', async () => {
  const { child, ended, url } = await launch(onOldNode);
  child.kill('SIGKILL');
  // The output closes only when the hub, which shares it, has ended too.
  await ended;
  await expect(fetch(url)).rejects.toThrow();
});
