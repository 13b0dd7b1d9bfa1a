import { Command, CommanderError } from 'commander';
import packageJson from '../../package.json' with { type: 'json' };
import { ConfigError, Failure } from '../server/failure.ts';
import { setUpOutgoing } from '../server/outgoing.ts';
import { printError } from '../server/terminal.ts';
import { addArchiveCommands } from './archive/commands.ts';
import { addAskCommand } from './ask.ts';
import { addChatCommand } from './chat.ts';
import { addBackupCommands } from './backup/commands.ts';
import { addComponentCommands } from './components.ts';
import { addDoctorCommand } from './doctor.ts';
import { addDownloadCommand } from './download.ts';
import { addGuardCommands } from './guard.ts';
import { addHubCommands } from './hub.ts';
import { addInitCommand } from './init.ts';
import { addRoutineCommands } from './schedules/routine.ts';
import { addTaskCommands } from './schedules/task.ts';
import { addSimCommands } from './sim.ts';
import { addSpendCommands } from './spend.ts';
import { addSubCommands } from './sub.ts';
import { addTokenCommands } from './token.ts';
import { addWebCommands } from './web.ts';

const EXIT_FAILED = 1;
const EXIT_BAD_USAGE = 2;

const program = new Command('tau')
  .description(packageJson.description)
  .version(packageJson.version)
  .exitOverride()
  .hook('preAction', () => setUpOutgoing(process.env))
  .configureOutput({ outputError: (text) => printError(text.trimEnd()) })
  .showHelpAfterError('Add --help to see the usage.')
  .addHelpText(
    'after',
    `
Environment:
  TAU_HOME      holds tau.toml, .env and persona/ (default: ~/.tau)
  TAU_DATA_DIR  holds chats and paired devices (default: ~/.local/share/tau)`,
  );
addInitCommand(program);
addHubCommands(program);
addDoctorCommand(program);
addChatCommand(program);
addAskCommand(program);
addDownloadCommand(program);
addWebCommands(program);
addTokenCommands(program);
addGuardCommands(program);
addRoutineCommands(program);
addTaskCommands(program);
addSubCommands(program);
addSpendCommands(program);
addSimCommands(program);
addComponentCommands(program);
addBackupCommands(program);
addArchiveCommands(program);

// A reader that has left, such as `head`, is no reason to stop the hub.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

export async function main(): Promise<void> {
  try {
    await program.parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : EXIT_BAD_USAGE;
    } else if (error instanceof Failure) {
      printError(error.message);
      process.exitCode = error instanceof ConfigError ? EXIT_BAD_USAGE : EXIT_FAILED;
    } else {
      throw error;
    }
  }
}
