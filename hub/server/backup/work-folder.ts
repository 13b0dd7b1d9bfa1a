import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf } from '../failure.ts';

const PREFIX = '.tau-work-';

export interface WorkFolder extends Disposable {
  path: string;
}

/** A private folder for files that are not whole yet. What a killed process has left in `parent` is removed. */
export function makeWorkFolder(parent: string): WorkFolder {
  for (const name of readdirSync(parent)) {
    if (name.startsWith(PREFIX) && hasEnded(parseInt(name.slice(PREFIX.length)))) remove(join(parent, name));
  }
  const path = mkdtempSync(join(parent, `${PREFIX}${process.pid}-`));
  const dispose = (): void => {
    process.off('exit', dispose);
    remove(path);
  };
  process.on('exit', dispose);
  return { path, [Symbol.dispose]: dispose };
}

function remove(path: string): void {
  rmSync(path, { recursive: true, force: true });
}

function hasEnded(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}
