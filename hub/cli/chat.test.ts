import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { join as commandLine, split } from 'shlex';
import { expect, test } from 'vitest';
import { useEmbeddedHub } from '../testing/embedded-hub.ts';
import { brainAt, LAMPS, next, send, useModel, useScratch } from '../testing/fixtures.ts';
import { main } from '../testing/scratch.ts';

const say = (text) => ({ steps: [{ text }] });
const lampOn = { tool: 'lamp_set', input: { name: 'desk', on: true } };
const hasScript = spawnSync('script', ['--version'], { encoding: 'utf8' }).stdout?.includes('util-linux');

function piped(where, input, ...args) {
  const { child, ended } = where.launch(process.execPath, [main, ...args], 'pipe');
  child.stdin.on('error', () => undefined).end(input);
  return ended;
}

test('ask names a saved file with the command that downloads it, and is offered no charts', async () => {
  const model = await useModel();
  const scratch = await useScratch({ config: brainAt(model.url) });
  const code = `files.save("it's $HOME.bin", new Uint8Array([0, 255]))`;
  model.script({ steps: [{ tool: 'run_js', input: { code } }] }, say('Saved.'));
  const { stdout, stderr } = await piped(scratch, '', 'ask', '--json', 'Save it');
  const [{ id }] = JSON.parse(stdout).files;
  expect(split(/ download (f_.*)/.exec(stderr)[1])).toEqual([id, "./it's $HOME.bin"]);
  expect(JSON.stringify(model.requests[0].body)).not.toContain('show_chart');

  const path = join(scratch.home, 'out.bin');
  expect((await scratch.tau('download', id, path)).code).toBe(0);
  expect([...readFileSync(path)]).toEqual([0, 255]);
  expect((await scratch.tau('download', id, path)).stderr).toContain('exists, and was left as it is');
});

test('ask reads a pipe, never approves and prints only the final words, with no hub', async () => {
  const model = await useModel();
  const scratch = await useScratch({ config: brainAt(model.url) + LAMPS });
  model.script({ steps: [{ text: 'Trying.' }, lampOn] }, { steps: [{ text: 'Lost' }, { drop: true }] });
  model.script(say('No\u001b[2J.'));
  const { code, stdout } = await piped(scratch, '\ufeffy\r\nyes\r\n', 'ask', '--json', 'Lamp', 'on');
  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    text: 'Trying.\n\nNo\u001b[2J.',
    stop_reason: 'end_turn',
    tools: [{ tool: 'lamp_set', status: 'rejected' }],
  });
  expect(stdout).not.toContain('\u001b');
  expect(model.requests[0].body.messages.at(-1).content).toMatch(/^Lamp on\n\ny\nyes\n\n\(Sent/);
});

test('/continue goes on with an answer that reached its limit, and with no other', async () => {
  const model = await useModel();
  const scratch = await useScratch({ config: brainAt(model.url) });
  model.script({ ...say('One, two'), finish: 'length' }, say('three.'));
  expect(await piped(scratch, 'Count\n', 'chat')).toMatchObject({ code: 1, stdout: 'One, two\n' });
  expect(await piped(scratch, '/continue\n/continue\n', 'chat', '--resume')).toMatchObject({
    code: 1,
    stdout: 'three.\n',
    stderr: expect.stringMatching(/Type \/continue[^]*nothing to continue/),
  });
});

test('what cannot be asked is refused in one line', async () => {
  const scratch = await useScratch();
  const endless = scratch.launch(process.execPath, [main, 'ask'], 'pipe');
  endless.child.stdin.on('error', () => undefined).write('x'.repeat(500_000));
  expect(await endless.ended).toMatchObject({ code: 2, stderr: expect.stringMatching(/^.*200,000.*\n$/) });
  expect(await scratch.tau('ask', 'Hi')).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^No model is set up.*\n$/),
  });
  for (const args of [
    ['ask', '--session', '', 'Hi'],
    ['chat', '--resume', ' '],
  ])
    expect(await scratch.tau(...args)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("A chat's id cannot be empty."),
    });
});

test('a chat with a widget goes on in the terminal and back, and each side says where it runs', async () => {
  const model = await useModel();
  const config = brainAt(model.url).replace('openai-compatible', 'anthropic');
  const hub = await useEmbeddedHub({ config, env: { ANTHROPIC_API_KEY: 'a-key' } });
  const draw = { steps: [{ reasoning: 'Hm.' }, { tool: 'render_ui', input: { title: 'Tea', html: '<p>' } }] };
  model.script(draw, { steps: [{ hold: 'web' }, { reasoning: 'So.' }, { text: 'Drawn.' }] });
  const first = await send(hub.client, 'Draw');
  const { session } = await next(first, 'turn');
  const elsewhere = async () =>
    (await hub.client.GET('/api/sessions/{id}', { params: { path: { id: session } } })).data
      .running_elsewhere;
  await model.held('web');
  expect(await elsewhere()).toBeUndefined();
  const busy = await piped(hub, 'Hello?\n', 'chat', '--resume');
  expect(busy.stderr).toMatch(/is answering on test client \(web\)[^]*is open on test client \(web\)/);
  expect(busy.code).toBe(1);
  model.release('web');
  await next(first, 'end');

  model.script({ steps: [{ hold: 'cli' }, { reasoning: 'Well.' }, { text: 'In\u202e words.' }] });
  const resumed = piped(hub, 'And here?\r\n', 'chat', '--resume', session);
  await model.held('cli');
  expect(await elsewhere()).toEqual({ channel: 'cli' });
  model.release('cli');
  expect(await resumed).toMatchObject({
    code: 0,
    stdout: 'In\\u202e words.\n',
    stderr: expect.stringContaining('The widget "Tea"'),
  });

  model.script(draw, say('Again.'));
  const back = await hub.client.POST('/api/turns', { body: { text: 'Draw', session }, parseAs: 'text' });
  expect(back.data).toMatch(/"widget"[^]*"end_turn"/);
  const offered = model.requests.map(({ body }) => body.tools.some(({ name }) => name === 'render_ui'));
  expect(offered).toEqual([true, true, false, true, true]);
  expect(model.violations).toEqual([]);
});

test.runIf(hasScript)(
  'on a terminal, typing ahead approves nothing, and Ctrl-C stops an answer',
  async () => {
    const model = await useModel();
    const scratch = await useScratch({ config: brainAt(model.url) + LAMPS });
    const command = `exec ${commandLine([process.execPath, main, 'chat'])}`;
    const { child, waitFor, ended } = scratch.launch(
      '/usr/bin/script',
      ['-qec', command, '/dev/null'],
      'pipe',
    );
    const type = async (shown, keys) => {
      await waitFor(shown);
      child.stdin.write(keys);
    };
    model.script({ steps: [{ hold: 'ahead' }, lampOn] }, { steps: [lampOn] }, { steps: [lampOn, lampOn] });
    model.script({ steps: [{ text: 'It is on' }, { hold: 'never' }] });
    await type(/> /, 'Lamp on\r');
    await model.held('ahead');
    child.stdin.write('y\rhapp');
    await waitFor(/happ/);
    model.release('ahead');
    await type(/Approve\? \[yes in full/, 'y\r');
    await type(/\[rejected: [^]*Approve\? \[y\/N/, 'y\r');
    await type(/\[ok: [^]*1\. Approval[^]*2\. Approval[^]*Approve all 2\?/, '2\r');
    await type(/all 2[^]*\[rejected: [^]*\[ok: [^]*It is on/, '\x03');
    await type(/Stopped[^]*> y\r\n[^]*happ/, '\x03\x04');
    expect(await ended).toMatchObject({ code: 0, stdout: expect.stringContaining('tau chat --resume s_') });
    expect(await model.requests[3].closed).toBe('aborted');
  },
);
