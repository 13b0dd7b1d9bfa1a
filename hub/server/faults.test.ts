import { expect, test } from 'vitest';
import {
  ACT,
  eventually,
  isAlive,
  useMcpHub,
  useOldServer,
  withServers,
} from '../components/mcp/mcp.fixture.ts';
import { damageTable } from '../testing/damage.ts';
import { attach, brainAt, decide, followLive, next, send, useHub, useModel } from '../testing/fixtures.ts';
import { Failure } from './failure.ts';
import { storageFaultOf } from './storage/faults.ts';

test('SIGTERM stops the hub amid open streams and a call to an MCP server that will not stop', async () => {
  const server = await useOldServer([ACT]);
  server.put('stubborn');
  const model = await useModel();
  const hub = await useHub({ config: brainAt(model.url) + withServers({ old: server.config }) });
  await eventually(async () => (await hub.client.GET('/api/mcp/servers')).data.servers[0].state).toBe(
    'connected',
  );
  await followLive(hub.client);
  model.script({ steps: [{ tool: 'old__act', input: { then: 'hang' } }] }, { steps: [{ text: 'Unsure.' }] });
  const events = await send(hub.client, 'Go.');
  const { turn } = await next(events, 'turn');
  await decide(hub.client, (await next(events, 'approval')).request, 'approved');
  await next(events, 'tool_progress');
  const pid = server.pid();

  expect(await hub.signal('SIGTERM')).toBe(0);
  await eventually(() => isAlive(pid)).toBe(false);
  await hub.restart();
  expect((await next(await attach(hub.client, turn), 'end')).stop_reason).toBe('end_turn');
  expect(server.heard('tools/call')).toHaveLength(1);
});

test('damage inside the database is named to the owner, and logged once', async () => {
  const hub = await useMcpHub();
  await hub.restart({ start: false }, () => damageTable(hub.dataDir, 'sessions'));
  for (let tries = 0; tries < 2; tries++) {
    const response = await hub.fetch('/api/sessions');
    expect(await response.json()).toMatchObject({
      status: 507,
      code: 'storage_failed',
      detail: expect.stringContaining('restore a backup'),
    });
  }
  expect(hub.logged).toEqual([expect.stringContaining(hub.dataDir)]);
});

test.each([
  ['ENOSPC', 'full'],
  ['EROFS', 'read_only'],
  ['ECONNRESET', undefined],
])('a file that fails with %s counts as %s', (code, fault) => {
  const cause = Object.assign(new Error(code), { code });
  expect(storageFaultOf(new Failure('It cannot be written.', { cause }))).toBe(fault);
});
