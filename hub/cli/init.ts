import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { SCHEMA_FILE, writeEditorSchema } from '../server/config/editor-schema.ts';
import { findFolders } from '../server/folders.ts';
import { TAU } from '../server/own-name.ts';
import { readText, writePrivate } from '../server/storage/files.ts';
import { print } from '../server/terminal.ts';

/** Every setting is a comment, so that the file means what no file means, and the app's Setup still opens. */
const STARTER = `# tau's settings. Keys belong in .env, beside this file.
# The app's Setup fills in a model for you. To set something by hand, remove the # before its lines.
version = 1

# [ui]
# language = "en" # or "tr"

# [models.roles.brain]
# provider = "anthropic" # or openai, gemini, openrouter, ollama, openai-compatible, demo
# model_id = "claude-sonnet-5-5"
# budget = { usd = 15, period = "month" }

# [component.web]
# port = 7878

# [component.routines]
# timezone = "Europe/Istanbul" # by default, this machine's

# [component.sim]
# enabled = true # two simulated lamps, to try approvals on
`;

export function addInitCommand(program: Command): void {
  program.command('init').description('write a commented tau.toml, and its schema for editors').action(init);
}

function init(): void {
  const { home } = findFolders(process.env);
  const path = join(home, 'tau.toml');
  const directive = `#:schema ./${SCHEMA_FILE}`;
  writeEditorSchema(home);
  if (existsSync(path)) {
    print(`${path} exists already, and was left as it is.`);
    if (!readText(path)?.includes(directive))
      print(`For your editor to check it, make this its first line: ${directive}`);
    return;
  }
  writePrivate(path, `${directive}\n\n${STARTER}`);
  print(`Wrote ${path}\nNext, start the hub and open the link that it prints: ${TAU} hub run`);
}
