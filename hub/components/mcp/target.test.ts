import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { allContent, decide, read } from '../../testing/fixtures.ts';
import { useMcpHub, useOldServer } from './mcp.fixture.ts';
import { targetVariables } from './target.ts';

const setVariable = ({ client }, name, variable, value) =>
  client.PUT('/api/mcp/servers/{name}/variables/{variable}', {
    params: { path: { name, variable } },
    body: { value },
  });

test('only a token that is handed over is no part of the target', () => {
  const args = ['${ARG}', '${INNER}', '--header', 'Authorization:${AUTH}'];
  const env = { INNER: '${OUTER}', AUTH: 'Bearer ${A}', TOKEN: '${B}', PATH: '${BIN}', BOTH: '${ARG}' };
  expect(targetVariables({ args, env })).toEqual(['ARG', 'BIN', 'OUTER']);
  expect(targetVariables({ url: 'https://${HOST}/mcp', headers: { Key: '${C}' } })).toEqual(['HOST']);
});

test('a new value in a command asks first and ends what was approved, and a new token does neither', async () => {
  const [first, second] = [await useOldServer(), await useOldServer()];
  const [script, firstFolder] = first.config.args;
  const secondFolder = second.config.args[1];
  const old = { ...first.config, args: [script, '${FOLDER}'], env: { TOKEN: '${TOKEN}' } };
  const hub = await useMcpHub({ old }, { env: { FOLDER: firstFolder, TOKEN: 'first-token' } });
  async function trust() {
    await hub.reaches('old', 'connected');
    return [(await hub.server('old')).tools[0].tier, (await hub.routines())[0].state];
  }
  await hub.addRoutine('old__act');
  await hub.approve(hub.setTier('old__act', 0));

  expect((await setVariable(hub, 'old', 'TOKEN', 'second-token')).response.status).toBe(204);
  const lost = await setVariable(hub, 'old', 'FOLDER', secondFolder);
  await hub.restart();
  expect((await hub.approve(lost)).error.detail).toMatch(/Enter it again/);
  const rejected = await setVariable(hub, 'old', 'FOLDER', secondFolder);
  await decide(hub.client, rejected.data.approval.request, 'rejected');
  expect(await trust()).toEqual([0, 'active']);
  expect([second.heard('start'), read(hub.home, '.env')]).toEqual([[], 'TOKEN=second-token\n']);

  await hub.approve(setVariable(hub, 'old', 'FOLDER', secondFolder));
  expect(await trust()).toEqual([2, 'unapproved']);
  expect(second.heard('start')).toHaveLength(1);

  await hub.approve(hub.setTier('old__act', 0));
  writeFileSync(join(hub.home, '.env'), 'TOKEN=second-token\n');
  expect((await hub.call('old__act')).approval).toBe('approved');
  expect(first.heard('tools/call')).toHaveLength(1);
  for (const value of [firstFolder, secondFolder]) expect(allContent(hub.dataDir)).not.toContain(value);
});

test('an approval names the origin behind a variable, and is void once that changes', async () => {
  const hub = await useMcpHub();
  const asked = await hub.add({ server: { name: 'web', url: 'http://${HOST}/mcp' } });
  writeFileSync(join(hub.home, '.env'), `HOST=${new URL(hub.model.url).host}/hush\n`);
  expect((await hub.approve(asked)).error.detail).toMatch(/changed while the approval waited/);
  const { approval } = (await hub.add({ server: { name: 'web', url: 'http://${HOST}/mcp' } })).data;
  expect(approval.effect).toContain(`That address is at: ${new URL(hub.model.url).origin}`);
  expect(JSON.stringify(approval)).not.toContain('hush');
});
