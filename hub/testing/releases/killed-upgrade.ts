// The next release's upgrade, in a process that kills itself before its Nth change to the disk.
import fs from 'node:fs';
import { flushCompileCache, syncBuiltinESMExports } from 'node:module';
import { DatabaseSync, StatementSync } from 'node:sqlite';
import { ENGINE_LEDGER } from '../../engine/core/db/migrations.ts';
import { readyData } from '../../server/backup/upgrade.ts';
import { NEXT_MIGRATION } from './next-release.ts';

const [home, dataDir, killAt] = process.argv.slice(2);
let changes = 0;

function die(): void {
  // Node would do this at its exit, for the next step's process.
  flushCompileCache();
  process.kill(process.pid, 'SIGKILL');
}

function watch(target: object, method: string, isChange: (self) => boolean = () => true): void {
  const plain = target[method];
  target[method] = function (...args) {
    if (isChange(this) && ++changes === Number(killAt)) die();
    return plain.apply(this, args);
  };
}

// In their order: copying the database, packing, publishing the backup, and tidying up after it.
for (const method of ['chmodSync', 'createReadStream', 'renameSync', 'rmSync']) watch(fs, method);
watch(StatementSync.prototype, 'all', ({ sourceSQL }) => !sourceSQL.startsWith('SELECT'));
// After the commit, and before its log is folded in.
watch(DatabaseSync.prototype, 'close');
syncBuiltinESMExports();

ENGINE_LEDGER.migrations.push(NEXT_MIGRATION);
await readyData({ home, dataDir });
