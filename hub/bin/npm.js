import { spawnSync } from 'node:child_process';
import { root } from './fingerprint.js';

/**
 * Installs the checkout's own packages, also within an `npm install --global`.
 *
 * @returns {void}
 */
export function installPackages() {
  npm('Installing packages', ['ci', '--include=dev', '--global=false', '--location=project']);
}

/**
 * Runs npm in the checkout, and exits if it fails.
 *
 * @param {string} activity
 * @param {string[]} args
 * @returns {void}
 */
export function npm(activity, args) {
  console.error(`${activity}…`);
  // Errors only: on an old Node, npm warns of every package that wants the newer one that it is installing.
  const flags = ['--no-audit', '--no-fund', '--loglevel=error'];
  // Standard output is left to the command that the owner ran, such as `npm pack`.
  const { status } = spawnSync('npm', [...args, ...flags], { cwd: root, stdio: ['inherit', 2, 2] });
  if (status === 0) return;
  console.error(`${activity} failed. Put right what is reported above, and run the command again.`);
  process.exit(1);
}
