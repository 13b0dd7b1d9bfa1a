import { type Feature, sessionExists } from '../../engine/index.ts';
import type { HubContext } from '../component.ts';
import { Machine } from './machine.ts';
import { shellSwitch } from './switch.ts';
import { shellTool } from './tool.ts';
import { Workspaces } from './workspaces.ts';

/** Only the tool is switched. The routes stay, to switch it on, and so does the erasing of workspaces. */
export const shell: Feature<HubContext> = {
  name: 'shell',
  capabilities: ['shell'],
  start(core, hub) {
    const { ports } = core;
    const machine = new Machine(hub, () => hub.components.changed());
    const workspaces = new Workspaces(hub.dataDir);
    const tool = shellTool(core, machine, workspaces);
    const { handlers, switchOn } = shellSwitch(core, hub, machine);

    const running = hub.components.add({
      name: 'shell',
      about: 'Lets the model run programs, in a sandbox',
      optIn: true,
      start: () => ({
        get tools() {
          return machine.known?.fault ? [] : [tool];
        },
        trouble() {
          // The Toolbox hears of a fault that this finds.
          if (!machine.known) machine.look().catch((error: unknown) => ports.report(error));
          return machine.fault(ports.settings().language);
        },
        ready: async () => {
          if (!machine.known) await machine.look();
        },
      }),
    });

    const eraseIfGone = (session: string): Promise<void> =>
      workspaces
        .eraseIf(session, () => !sessionExists(ports.sql, session))
        .catch((error: unknown) => ports.report(error));
    let hasSwept = false;

    return {
      handlers,
      get tools() {
        return [...(running()?.tools ?? []), switchOn];
      },
      erase: ({ id }) => void eraseIfGone(id),
      // A crash can come before an erasure is done, and a restored backup may lack a chat.
      wake() {
        if (hasSwept) return undefined;
        hasSwept = true;
        return Promise.all(workspaces.sessions().map(eraseIfGone));
      },
      close: () => workspaces.idle(),
    };
  },
};
