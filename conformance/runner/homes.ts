import { join } from 'node:path';
import { join as commandLine } from 'shlex';
import { packageRoot } from './package-root.ts';

export interface Home {
  name: 'hub' | 'host';
  command: string;
}

/** tau's own backends. Their launchers exist only in a checkout. */
export const homes: Home[] = (['hub', 'host'] as const).map((name) => ({
  name,
  command: commandLine([process.execPath, join(packageRoot, name, 'testing', 'conformance-launch.ts')]),
}));
