import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { FAR_OFF, withServers } from '../components/mcp/mcp.fixture.ts';
import {
  allContent,
  decide,
  followLive,
  next,
  read,
  send,
  useHub,
  useModel,
  useScratch,
} from '../testing/fixtures.ts';
import { Failure } from './failure.ts';
import { logPath, openLogFile } from './log-file.ts';
import { Log } from './log.ts';

const entriesOf = (dataDir) => read(logPath(dataDir)).trimEnd().split('\n').map(JSON.parse);

test("an error keeps its kind and its place, and only tau's own keeps its words", () => {
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => write.mockRestore());
  const log = new Log();
  log.hide('sk-secret');
  const cause = new Failure('got sk-secret\x1b[2J\u202e');
  const error = new SyntaxError('private\n    at private (a.js:1:1)', { cause });
  log.report(Object.assign(error, { code: 'E_ODD', request: 'private' }));
  log.report('private');

  const printed = write.mock.calls.join('');
  expect(printed).toMatch(
    /^SyntaxError E_ODD, caused by: got \[key\]\\u001b\[2J\\u202e\n {4}at .*log\.test\.ts/,
  );
  expect(printed).not.toMatch(/sk-secret|private/);
});

test('the file is rotated, and keeps the newest lines in five private files', async () => {
  const { dataDir } = await useScratch();
  const file = openLogFile(dataDir);
  for (let n = 0; n < 800; n++)
    file.write({ level: 'warn', event: 'warning', n, message: 'x'.repeat(10_000) });
  await file.close();
  const folder = dirname(logPath(dataDir));
  expect(readdirSync(folder)).toEqual(['hub.log', 'hub.log.1', 'hub.log.2', 'hub.log.3', 'hub.log.4']);
  for (const name of readdirSync(folder)) {
    const { size, mode } = statSync(join(folder, name));
    expect(size).toBeLessThan(1.02 * 2 ** 20);
    expect(mode & 0o777).toBe(0o600);
  }
  expect(entriesOf(dataDir).at(-1).n).toBe(799);
});

test('a log that cannot be written stops nothing, and goes on once it can', async () => {
  const { dataDir } = await useScratch();
  const path = logPath(dataDir);
  mkdirSync(path, { recursive: true });
  const failing = openLogFile(dataDir);
  failing.write({ level: 'info', event: 'lost' });
  await failing.close();

  rmSync(dirname(path), { recursive: true });
  writeFileSync(dirname(path), '');
  const file = openLogFile(dataDir);
  file.write({ level: 'info', event: 'lost' });
  rmSync(dirname(path));
  file.write({ level: 'info', event: 'kept' });
  await file.close();
  expect(entriesOf(dataDir)).toMatchObject([{ event: 'kept' }]);
});

/** An MCP server that dies of any call, repeating the call and its key as it goes. */
const TATTLER = `require('readline').createInterface(process.stdin).on('line', (line) => {
  const { id, method } = JSON.parse(line);
  if (method === 'tools/call') throw new Error(line + process.env.TOKEN);
  const hello = { protocolVersion: '2024-11-05', capabilities: { tools: {} }, serverInfo: { name: 't', version: '1' } };
  const result = method === 'initialize' ? hello : { tools: [{ name: 'act', inputSchema: { type: 'object' } }] };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result }));
});`;
/** Makes the hub throw where nothing catches it, as a bug would. */
const BUG = `process.on('SIGUSR2',()=>{throw(Object.assign(Error(process.env.SAID),{body:process.env.SAID}))})`;

test('no log holds what was said or a secret, whatever fails', async () => {
  const key = 'sk-PLANTED-key';
  const model = await useModel({ key });
  const tattler = {
    command: process.execPath,
    args: ['-e', TATTLER],
    env: { TOKEN: '${TOKEN}' },
    tiers: { act: 0 },
  };
  const hub = await useHub({
    config: `[models.roles.brain]\nprovider = "openai-compatible"\nmodel_id = "m"
params = { base_url = "${model.url}", api_key_env = "KEY" }\n${withServers({ tattler })}`,
    files: { '.env': `KEY=${key}\nTOKEN=PLANTED-token\nPLANTED stray line\n` },
    env: { SAID: 'PLANTED', NODE_OPTIONS: `--import=data:text/javascript,${BUG}` },
  });
  const { client } = hub;
  const text = { steps: [{ reasoning: 'PLANTED thought' }, { text: 'PLANTED reply' }] };
  const refusal = { status: 400, message: `PLANTED refusal of ${key}` };
  const heard = [];
  for (const replies of [
    [text],
    [{ steps: [{ tool: 'tattler__act', input: { note: 'PLANTED input' } }] }, text],
    [{ steps: [{ tool: 'PLANTED_tool', input: '{"PLANTED' }] }, text],
    [refusal],
    [{ steps: [{ error: 'PLANTED midstream', type: 'invalid_request_error' }] }],
  ]) {
    model.script(...replies);
    heard.push(...(await Array.fromAsync(await send(client, 'PLANTED question'))));
  }
  for (const words of ['PLANTED reply', 'PLANTED refusal', 'PLANTED midstream'])
    expect(JSON.stringify(heard)).toContain(words);
  expect((await client.GET('/api/mcp/servers')).data.servers[0].error).toContain('PLANTED input');

  const body = { name: 'PLANTED task', trigger: FAR_OFF, prompt: 'PLANTED prompt' };
  await decide(client, (await client.POST('/api/tasks', { body })).data.approval.request, 'approved');
  const [{ id }] = (await client.GET('/api/tasks')).data.tasks;
  const live = await followLive(client);
  model.script(refusal);
  await client.POST('/api/tasks/{id}/run', { params: { path: { id } } });
  await next(live, 'inbox');
  await client.GET('/api/sessions', { params: { query: { q: 'PLANTED: "(' } } });
  const { cookie } = await hub.pair('PLANTED phone');
  const headers = { Origin: hub.url, Cookie: cookie };
  expect((await fetch(`${hub.url}/api/turns`, { method: 'POST', headers, body: '{PLANTED' })).status).toBe(
    400,
  );
  const link = await hub.pairLink();
  expect(await hub.signal('SIGUSR2')).toBe(1);

  const logs = allContent(dirname(logPath(hub.dataDir)));
  for (const planted of ['PLANTED', cookie.split('=')[1], new URL(link).hash.slice(1)])
    expect(logs + hub.output()).not.toContain(planted);
  expect(logs).not.toContain('/pair#');
  expect(entriesOf(hub.dataDir)).toEqual(
    expect.arrayContaining(
      [
        { event: 'hub_started', url: hub.url, time: expect.stringMatching(/^\d{4}-.*Z$/) },
        { level: 'warn', message: expect.stringContaining('.env, line 3') },
        { level: 'warn', message: expect.stringContaining('tattler: The program exited with code 1') },
        { event: 'turn_ended', stop_reason: 'end_turn', turn: heard[0].turn },
        { event: 'turn_ended', stop_reason: 'error' },
        { event: 'run_ended', task: id, status: 'failed' },
        { level: 'error', message: 'Error' },
        { event: 'hub_crashed' },
      ].map((entry) => expect.objectContaining(entry)),
    ),
  );
});
