// Plain JavaScript, because this must start on a Node that is too old for the rest of tau.
import { existsSync } from 'node:fs';
import Module from 'node:module';
import { fileURLToPath } from 'node:url';

const NEEDED_NODE = '24.14, 25.4';

/**
 * Runs a command's bundle, on a Node that is new enough.
 *
 * @param {string} command The URL of the command's own script.
 * @param {string} bundlePath Relative to that script.
 * @returns {Promise<void>}
 */
export async function start(command, bundlePath) {
  const bundle = new URL(bundlePath, command);
  if (!existsSync(bundle)) {
    console.error('tau has not been built. In its folder, run: npm ci');
    process.exitCode = 1;
  } else if (isTooOld()) {
    const { relaunch } = await import('./relaunch.js');
    relaunch(fileURLToPath(command), NEEDED_NODE);
  } else {
    // The channel to a launcher closes however that dies, even by SIGKILL.
    process.once('disconnect', () => process.kill(process.pid, 'SIGTERM'));
    process.channel?.unref();
    // For what loads on first use. The cache is code too, so it lies beside the bundle, not in a shared /tmp.
    Module.enableCompileCache(fileURLToPath(new URL('compiled', bundle)));
    await import(bundle.href);
  }
}

/** @returns {boolean} */
function isTooOld() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  // These brought `http.setGlobalProxyFromEnv`.
  return major < 24 || (major === 24 && minor < 14) || (major === 25 && minor < 4);
}
