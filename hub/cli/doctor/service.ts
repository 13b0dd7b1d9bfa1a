import type { ConfigStore } from '../../server/config/store.ts';
import type { Folders } from '../../server/folders.ts';
import { TAU } from '../../server/own-name.ts';
import { readText } from '../../server/storage/files.ts';
import { managerOf, ownLaunch } from '../service/launch.ts';
import { MARK } from '../service/manager.ts';
import { shellOnlyKeys } from '../service/shell-keys.ts';
import { ok, skipped, type Verdict, warning } from './finding.ts';

/** From files alone. Whether the service is up shows in the check of the hub. */
export function checkService(folders: Folders, store: ConfigStore, env: NodeJS.ProcessEnv): Verdict[] {
  const manager = managerOf(env);
  const { path } = manager;
  const text = readText(path);
  if (text === undefined) return [skipped(`None is installed. To keep tau running: ${TAU} hub install`)];
  if (!text.includes(MARK)) return [skipped(`${path} was not written by tau.`)];
  if (!manager.runs(text, ownLaunch(folders)))
    return [
      warning(`${path} runs another Node, another copy of tau or other folders.`, `${TAU} hub install`),
    ];
  const steps = manager.missingSteps();
  return [
    steps.length > 0
      ? warning(`${path} does not start at boot yet.`, steps.join(' && '))
      : ok(`${path} runs this tau.`),
    ...shellOnlyKeys(store).map((name) =>
      warning(`It does not see ${name}, which is set only in this shell.`, `Put it in ${store.dotenv.path}`),
    ),
  ];
}
