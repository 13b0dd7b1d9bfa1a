import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import {
  attach,
  brainAt,
  LAMPS,
  next,
  read,
  send,
  useHub,
  useModel,
  useScratch,
} from '../../testing/fixtures.ts';

const KEY = 'a-key-that-stays-home';
const PRICE = '[models.prices.m]\ninput = 10000\noutput = 0\n';

test('a backup of a running hub is restored over later data, and on a new machine', async () => {
  const model = await useModel();
  const hub = await useHub({
    config: brainAt(model.url) + PRICE + LAMPS,
    files: { '.env': `MY_KEY=${KEY}\n` },
  });
  const { client, home, dataDir } = hub;
  const phone = await hub.pair('phone');
  model.script(
    { steps: [{ tool: 'lamp_set', input: { name: 'desk', on: true } }] },
    { steps: [{ text: 'Lit.' }] },
  );
  const stream = await send(client, 'Before');
  const { turn } = await next(stream, 'turn');
  const { request } = await next(stream, 'approval');

  const backup = await hub.tau('backup');
  expect(backup).toMatchObject({ code: 0, stdout: expect.stringContaining('are not in it (MY_KEY)') });
  const [, file] = /Backed up to (\S+)/.exec(backup.stdout);
  expect([file, dirname(file)].map((path) => statSync(path).mode & 0o777)).toEqual([0o600, 0o700]);
  expect(readdirSync(dirname(file))).toHaveLength(1);
  expect(gunzipSync(readFileSync(file)).includes(KEY)).toBe(false);

  await client.POST('/api/approvals/{request}', {
    params: { path: { request } },
    body: { decision: 'approved' },
  });
  await next(stream, 'end');
  const { id } = (await client.GET('/api/paired')).data.devices.find(({ name }) => name === 'phone');
  await client.DELETE('/api/paired/{id}', { params: { path: { id } } });
  writeFileSync(join(home, 'tau.toml'), '# Later\n', { flag: 'a' });

  const refusal = (text) => ({ code: 1, stderr: expect.stringContaining(text) });
  expect(await hub.tau('restore', file, '--yes')).toMatchObject(refusal('Stop the hub first'));
  await hub.signal('SIGTERM');
  expect(await hub.tau('restore', dirname(file))).toMatchObject(refusal('is a folder'));
  expect(await hub.tau('restore', file)).toMatchObject(refusal('no terminal to ask on. Add --yes'));
  expect(read(home, 'tau.toml')).toContain('# Later');
  const { stdout } = await hub.tau('restore', file, '--yes');
  expect(stdout).toContain('The $0.10 spent after the backup still counts');
  const [, oldHome, oldData] = /replaced is in (\S+) and (\S+)\./.exec(stdout);
  expect([read(oldHome, 'tau.toml'), read(oldData, 'tau.db')]).toEqual([
    expect.stringContaining('# Later'),
    expect.stringContaining('Lit.'),
  ]);
  expect(read(home, 'tau.toml')).not.toContain('# Later');
  expect(read(home, '.env')).toContain(KEY);

  await hub.restart();
  expect(await next(await attach(client, turn), 'end')).toMatchObject({ stop_reason: 'interrupt' });
  expect((await client.GET('/api/approvals')).data.approvals).toEqual([]);
  expect((await client.GET('/api/spending')).data.total.usd).toBeCloseTo(0.2);
  expect((await phone.client.GET('/api/sessions')).response.status).toBe(401);
  expect(readdirSync(dataDir).filter((name) => name.includes('restor'))).toEqual([]);

  const fresh = await useScratch();
  const moved = await fresh.tau('restore', file, '--yes');
  expect(moved.stdout).toMatch(
    /Restored: 1 chat [^]*not in \.env: MY_KEY[^]*browsers are those of the backup/,
  );
  expect(await hub.tau('backup', file)).toMatchObject(refusal('exists, and was left as it is'));
});
