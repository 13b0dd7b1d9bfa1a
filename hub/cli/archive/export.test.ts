import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { recordsOf } from '../../engine/features/archive/archive.fixture.ts';
import { useEmbeddedHub } from '../../testing/embedded-hub.ts';

test('an export that leaves something out names it, keeps the file, and exits with 1', async () => {
  const hub = await useEmbeddedHub({ files: { 'persona/subs/broken.md': 'no front matter' } });
  const file = join(hub.home, 'mine.tau');
  expect(await hub.tau('export', file)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/broken\.md[^]*not complete/),
  });
  expect(recordsOf(readFileSync(file)).at(-1).type).toBe('end');
});
