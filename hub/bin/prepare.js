// npm runs this after `npm ci`, before `npm pack`, and twice in its own clone when it installs from a git URL.
import { existsSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { isBuilt, root } from './fingerprint.js';
import { installPackages, npm } from './npm.js';

// To prepare a git URL for `--global`, npm runs `npm install` in a temporary clone, and passes `--global` on by
// mistake. That installs no packages to build with, and links the clone to where tau should go.
const { _PACOTE_NO_PREPARE_: isGitInstall, npm_config_global_prefix: prefix = '' } = process.env;
const installed = join(prefix, 'lib', 'node_modules', 'tau');
const isLinkedByMistake =
  isGitInstall && existsSync(installed) && realpathSync(installed) === realpathSync(root);

if (isLinkedByMistake) unlinkSync(installed);
if (!existsSync(join(root, 'node_modules', 'vite'))) installPackages();
if (!isBuilt('all')) npm('Building', ['run', 'build']);
// The install that the owner asked for goes on in this copy, and runs the install scripts.
if (isLinkedByMistake) npm('Copying', ['install', '--global', '--install-links', '--ignore-scripts', root]);
