import { cpSync } from 'node:fs';
import { basename } from 'node:path';
import { bundleHub } from '../bin/bundle.ts';
import { hubDist, isBuilt, stamped } from '../bin/fingerprint.js';

/** Tests start the hub's bundle, which is what ships and starts four times as fast as the source. */
export default async function bundleIfStale(): Promise<void> {
  if (!isBuilt('hub')) await stamped('hub', () => bundleHub(hubDist));
}

/** Puts a bundle of today's source in a folder, for a test that changes it. It has no compiled code yet. */
export async function copyBundle(folder: string): Promise<void> {
  if (isBuilt('hub'))
    cpSync(hubDist, folder, { recursive: true, filter: (path) => basename(path) !== 'compiled' });
  else await bundleHub(folder);
}
