import { existsSync } from 'node:fs';
import { homedir, userInfo } from 'node:os';
import { join } from 'node:path';
import { type Launch, MARK, type ServiceManager } from './manager.ts';

const UNIT = 'tau.service';
const ENABLE = `systemctl --user enable ${UNIT}`;
const RELOAD = 'systemctl --user daemon-reload';
const LINGER = 'loginctl enable-linger';

export function systemd(env: NodeJS.ProcessEnv): ServiceManager {
  const folder = join(env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'systemd', 'user');
  const enabled = join(folder, 'default.target.wants', UNIT);
  return {
    path: join(folder, UNIT),
    links: [enabled],
    render: (launch) => `# ${MARK}
# Keep your own changes in a drop-in: systemctl --user edit ${UNIT}
[Unit]
Description=tau hub
# It never gives up: a tailnet address or a disk may come late.
StartLimitIntervalSec=0

[Service]
${linesOf(launch).join('\n')}
Restart=on-failure
RestartSec=15
# The hub ends its MCP servers itself.
KillMode=mixed

[Install]
WantedBy=default.target
`,
    runs: (text, launch) => linesOf(launch).every((line) => text.split('\n').includes(line)),
    start: [RELOAD, ENABLE, `systemctl --user restart ${UNIT}`, LINGER],
    unload: [`systemctl --user stop ${UNIT}`, RELOAD],
    lifetime: 'It then runs from boot. Without the last command, it runs only while you are logged in.',
    missingSteps: () => [
      ...(existsSync(enabled) ? [] : [`systemctl --user enable --now ${UNIT}`]),
      ...(existsSync(join('/var/lib/systemd/linger', userInfo().username)) ? [] : [LINGER]),
    ],
  };
}

function linesOf({ command, env }: Launch): string[] {
  // systemd refuses these characters in a program's path, but not in an argument.
  const words = /['"\\]/.test(command[0] ?? '') ? ['/usr/bin/env', ...command] : command;
  return [
    // The colon keeps `$` as it is.
    `ExecStart=:${words.map(quote).join(' ')}`,
    ...Object.entries(env).map(([name, value]) => `Environment=${quote(`${name}=${value}`)}`),
  ];
}

function quote(word: string): string {
  return `"${word.replaceAll(/["\\]/g, '\\$&').replaceAll('%', '%%')}"`;
}
