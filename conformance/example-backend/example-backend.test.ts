import { join } from 'node:path';
import { join as commandLine } from 'shlex';
import { expect, test } from 'vitest';
import { formatText, runConformance } from '../exports/conformance.ts';
import { exampleCopy } from '../faults/testing/example-copy.ts';

/** It must not get by on skips: it has what each of these needs. */
const CORE = [
  'app/',
  'attach/',
  'cancel/',
  'door/',
  'failures/broken-off',
  'lamp/approved',
  'lamp/expire',
  'lamp/once',
  'limits/',
  'restart/',
  'sessions/',
  'tools/many',
  'turns/',
  'widgets/',
];
/** These lie among the core, but each needs an optional feature or tool. */
const OPTIONAL = [
  'limits/calls',
  'limits/context',
  'limits/continue',
  'limits/not-continuable',
  'sessions/deleted',
  'sessions/full-text',
  'sessions/organize',
  'sessions/temporary',
  'widgets/keep',
];

test.concurrent('the example backend passes every case that it has the means for', async () => {
  const results = await runConformance({
    targets: [exampleCopy()],
    format: 'openai',
    // The heartbeat takes 15 seconds, and is the work of the stubs, which the hub and the host share.
    filter: /^(?!turns\/heartbeat$)[^@]+$/,
  });

  const failed = results.filter(({ status }) => status === 'failed');
  expect(failed.length, formatText(failed)).toBe(0);
  const required = results.filter((result) => !OPTIONAL.includes(result.case));
  for (const prefix of CORE) {
    const statuses = required.filter((result) => result.case.startsWith(prefix)).map(({ status }) => status);
    expect(new Set(statuses), prefix).toEqual(new Set(['passed']));
  }
});

test.concurrent('its command keeps the launch contract, and its state outlasts a real kill', async () => {
  const command = commandLine([process.execPath, join(import.meta.dirname, 'main.ts')]);
  const results = await runConformance({
    targets: [{ name: 'example', command }],
    format: 'openai',
    filter: /^(door\/pairing|lamp\/after-restart)$/,
  });
  expect(results, formatText(results)).toMatchObject([{ status: 'passed' }, { status: 'passed' }]);
});
