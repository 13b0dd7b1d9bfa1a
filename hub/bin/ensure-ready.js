// Installs and builds whatever is missing or stale. It runs in a fresh clone: on Node 20, with no packages.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isBuilt, root } from './fingerprint.js';
import { installPackages, npm } from './npm.js';

/** @typedef {Record<string, { version?: string, optional?: boolean }>} Packages */

if (!isInstalled()) installPackages();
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
