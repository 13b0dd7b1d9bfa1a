import { expect, test, vi } from 'vitest';
import { storedSuspects } from './suspects.ts';

test('a browser whose storage is switched off still runs widgets', () => {
  vi.stubGlobal('localStorage', null);
  vi.spyOn(console, 'warn').mockReturnValue();

  storedSuspects.add('t_1:w');
  expect(storedSuspects.has('t_1:w')).toBe(false);
  expect(() => storedSuspects.delete('t_1:w')).not.toThrow();
});
