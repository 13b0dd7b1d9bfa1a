import { bundleHub } from '../bin/bundle.ts';
import { hubDist, isBuilt, stamped } from '../bin/fingerprint.js';

/** Tests start the hub's bundle, which is what ships and starts four times as fast as the source. */
export default async function bundleIfStale(): Promise<void> {
  if (!isBuilt('hub')) await stamped('hub', () => bundleHub(hubDist));
}
