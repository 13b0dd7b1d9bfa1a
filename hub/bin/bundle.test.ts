import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packageRoot } from '../server/package-root.ts';
import { runInThread } from '../server/threads.ts';

test.each([
  ['sandbox', { source: 'const run = ({ n }) => n * 2;', input: '{"n":21}' }, { text: '42' }],
  [
    'to-text',
    { bytes: Buffer.from('<title>Tea</title><p>Hot'), type: 'text/html', url: 'http://site.test/' },
    { title: 'Tea', text: 'Hot' },
  ],
])('the built %s thread runs', async (name, data, answer) => {
  const file = join(packageRoot, 'hub', 'dist', `${name}.thread.js`);
  const { signal } = new AbortController();
  expect(await runInThread({ file, data, timeoutMs: 50_000, tooSlow: 'It hangs.', signal })).toEqual(answer);
});

/** About a tenth above what a launch loads. A library that passes it belongs behind `import()`, or in a `libraries.cjs`. */
const MAX_LAUNCH_BYTES = 1_970_000;

test('a launch loads little code, all of it ASCII', () => {
  const code = readFileSync(join(packageRoot, 'hub', 'dist', 'tau.cjs'), 'utf8');
  expect(code.length).toBeLessThan(MAX_LAUNCH_BYTES);
  // The bundler cannot escape what is in a tagged template, such as String.raw's. Put it in through `${}`.
  expect(code.match(/.{0,40}[^\0-\x7f]+/)?.[0]).toBeUndefined();
});

test('a library that is required on first use works from its own file', () => {
  const load = createRequire(join(packageRoot, 'hub', 'dist', 'main.js'));
  expect(load('./js-yaml.cjs').load('a: 1')).toEqual({ a: 1 });
  expect(load('./toml-patch.cjs').parse('a = 1').a).toBe(1);
});
