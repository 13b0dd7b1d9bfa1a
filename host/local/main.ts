import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import writeFileAtomic from 'write-file-atomic';
import schema from '../../generated/schemas/HostSettings.json' with { type: 'json' };
import { SettingsFault } from '../settings/fault.ts';
import { readSettings } from '../settings/settings.ts';
import { root } from './paths.ts';
import { startWorkerd } from './workerd.ts';

const { port, data: dataDir } = new Command('npm run host --')
  .description("Runs tau-host on local workerd. The operator's settings are read from the environment.")
  .option('--port <number>', 'the port on 127.0.0.1; 0 takes any free one', readPort, 8787)
  .option(
    '--data <folder>',
    'where accounts and the vault key are kept',
    join(root, 'host', '.wrangler', 'local'),
  )
  .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
  .parse()
  .opts<{ port: number; data: string }>();

try {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const vars: Record<string, string> = { DEVELOPMENT_SIGN_IN: 'true' };
  for (const name of Object.keys(schema.properties)) if (process.env[name]) vars[name] = process.env[name];
  if (!vars.VAULT_KEY) vars.VAULT_KEY = localVaultKey(join(dataDir, 'vault-key'));
  const { origin } = readSettings(vars);

  const workerd = await startWorkerd({ port, dataDir, vars, print: console.error });
  console.log(`tau-host is running at ${origin ?? (await workerd.ready).origin}/app/`);
  console.log(`Accounts are kept in ${dataDir}. Stop it with Ctrl+C.`);
} catch (error) {
  const message = error instanceof Error ? error.message : String(error);
  const isTaken = /address already in use/i.test(message);
  console.error(isTaken ? `Port ${port} is taken. Choose another: npm run host -- --port N` : message);
  process.exit(error instanceof SettingsFault ? 2 : 1);
}

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('A port is a number from 0 to 65535.');
}

/** Made once, so that saved keys still open after a restart. */
function localVaultKey(path: string): string {
  if (!existsSync(path)) writeFileAtomic.sync(path, randomBytes(32).toString('hex'), { mode: 0o600 });
  return readFileSync(path, 'utf8');
}
