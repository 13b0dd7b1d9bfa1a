import { expect, onTestFinished, test, vi } from 'vitest';
import { waitForMonthMs } from './month-end.ts';

test.for([
  ['2030-12-31T20:59:50Z', 11_000],
  ['2030-12-31T23:59:30Z', 31_000],
  ['2030-12-31T23:58:00Z', 0],
  ['2031-01-01T00:00:00Z', 0],
  ['2030-12-30T23:59:30Z', 0],
])('in Istanbul at %s, a case that counts spend waits %i ms', ([time, waitMs]) => {
  vi.stubEnv('TZ', 'Europe/Istanbul');
  onTestFinished(() => vi.unstubAllEnvs());
  expect(waitForMonthMs(Date.parse(time))).toBe(waitMs);
});
