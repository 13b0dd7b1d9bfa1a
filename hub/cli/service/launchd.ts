import { homedir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { build, parse } from 'plist';
import { quote } from 'shlex';
import { MARK, type ServiceManager } from './manager.ts';

const LABEL = 'local.tau.hub';

interface Agent {
  ProgramArguments?: string[];
  EnvironmentVariables?: Record<string, string>;
}

export function launchd(): ServiceManager {
  const path = join(homedir(), 'Library', 'LaunchAgents', `${LABEL}.plist`);
  const domain = `gui/${process.getuid?.() ?? ''}`;
  const unload = `launchctl bootout ${domain}/${LABEL}`;
  return {
    path,
    links: [],
    render({ command, env }) {
      const agent = build({
        Label: LABEL,
        ProgramArguments: command,
        EnvironmentVariables: env,
        RunAtLoad: true,
        KeepAlive: { SuccessfulExit: false },
        ThrottleInterval: 15,
        // Otherwise macOS slows its disk access and lets its timers slip.
        ProcessType: 'Interactive',
      });
      return `${agent.replace('<plist', `<!-- ${MARK} -->\n<plist`)}\n`;
    },
    runs(text, { command, env }) {
      const { ProgramArguments, EnvironmentVariables = {} } = parse(text) as Agent;
      return (
        isDeepStrictEqual(ProgramArguments, command) &&
        Object.entries(env).every(([name, value]) => EnvironmentVariables[name] === value)
      );
    },
    start: [`${unload} 2>/dev/null`, `launchctl bootstrap ${domain} ${quote(path)}`],
    unload: [unload],
    lifetime: 'It then runs whenever you are logged in and the Mac is awake.',
    missingSteps: () => [],
  };
}
