import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { claudeChat, zipOf } from '../../../spec/runtime/chat-import/exports.fixture.ts';
import { useEmbeddedHub } from '../../testing/embedded-hub.ts';

test('tau import takes the zip of another product, and names what it left out', async () => {
  const hub = await useEmbeddedHub();
  const file = join(hub.home, 'data.zip');
  const zip = zipOf({
    'conversations.json': [claudeChat('c', 'Bees', [['u', 'root', 'human', 'Hi']])],
    'projects.json': [{ name: 'Apiary', docs: [] }],
  });
  writeFileSync(file, zip.subarray(0, -30));
  expect(await hub.tau('import', file)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('The export is damaged'),
  });
  writeFileSync(file, zip);
  expect((await hub.tau('import', file)).stdout).toMatch(
    /^Added: 1 chat and 1 turn\.\n\nFile “projects\.json”: It is left out/,
  );
});
