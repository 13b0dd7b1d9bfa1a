// Installs and builds whatever is missing or stale. It runs in a fresh clone: on Node 20, with no packages.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isBuilt, root } from './fingerprint.js';

/** @typedef {Record<string, { version?: string, optional?: boolean }>} Packages */

if (!isInstalled()) npm('Installing packages', ['ci', '--include=dev', '--no-audit', '--no-fund']);
if (!isBuilt('all')) npm('Building', ['run', 'build']);

/** @returns {boolean} */
function isInstalled() {
  // npm writes this record last, so an install that was cut off has none.
  const record = join(root, 'node_modules', '.package-lock.json');
  if (!existsSync(record)) return false;
  const installed = packagesOf(record);
  return Object.entries(packagesOf(join(root, 'package-lock.json'))).every(
    ([path, { version, optional }]) => {
      const found = installed[path];
      return found ? found.version === version : path === '' || optional;
    },
  );
}

/**
 * @param {string} lockfile
 * @returns {Packages}
 */
function packagesOf(lockfile) {
  return JSON.parse(readFileSync(lockfile, 'utf8')).packages;
}

/**
 * @param {string} activity
 * @param {string[]} args
 * @returns {void}
 */
function npm(activity, args) {
  console.error(`${activity}…`);
  // Errors only: on an old Node, npm warns of every package that wants the newer one that it is installing.
  const { status } = spawnSync('npm', [...args, '--loglevel=error'], { cwd: root, stdio: 'inherit' });
  if (status === 0) return;
  console.error(`${activity} failed. Put right what is reported above, and run the command again.`);
  process.exit(1);
}
