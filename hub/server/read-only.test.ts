import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Failure } from './failure.ts';
import { runHub } from './run.ts';

const disk = vi.hoisted(() => ({ readOnly: '', code: '' }));

// Permissions do not stop root, so the system's refusal is injected.
vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>();
  const openSync = (path, flags, mode) => {
    if (!disk.readOnly || !String(path).startsWith(disk.readOnly) || flags === 'r')
      return fs.openSync(path, flags, mode);
    throw Object.assign(new Error(`${disk.code}: open '${path}'`), { code: disk.code });
  };
  return { ...fs, openSync };
});

test.each(['EROFS', 'EACCES'])(
  'a data folder that answers %s stops the start, with the way out',
  async (code) => {
    const root = mkdtempSync(join(tmpdir(), 'tau-read-only-'));
    onTestFinished(() => rmSync(root, { recursive: true }));
    const dataDir = join(root, 'data');
    Object.assign(disk, { readOnly: dataDir, code });

    const error = await runHub({ home: join(root, 'home'), dataDir }, {}, { port: 0 }).catch(
      (thrown) => thrown,
    );
    expect(error).toBeInstanceOf(Failure);
    for (const fact of [dataDir, code, 'writable', 'TAU_DATA_DIR']) expect(error.message).toContain(fact);
    expect(readdirSync(dataDir)).toEqual([]);
  },
);
