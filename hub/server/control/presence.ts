import { join } from 'node:path';
import { Failure } from '../failure.ts';
import { readText, writePrivate } from '../storage/files.ts';
import { socketAnswers } from './socket.ts';

/** A running hub's process id, address and version. It is a file, so that a hub that is locked or stuck can be stopped too. */
export interface Presence {
  pid: number;
  /** Left out while the component `web` is off. */
  url?: string;
  tau_version: string;
  started_at: string;
}

/** Call it before the socket opens. */
export function announce(dataDir: string, presence: Presence): void {
  writePrivate(presencePath(dataDir), `${JSON.stringify({ version: 1, ...presence })}\n`, { flush: false });
}

/** Undefined if no hub runs. The file outlives its hub, so the socket decides. */
export async function findHub(dataDir: string): Promise<Presence | undefined> {
  if (!(await socketAnswers(dataDir))) return undefined;
  const path = presencePath(dataDir);
  try {
    const { pid, url, tau_version, started_at } = JSON.parse(readText(path) ?? '') as Presence;
    // To `kill`, zero and below mean whole groups of processes.
    if (Number.isInteger(pid) && pid > 0) return { pid, url, tau_version, started_at };
  } catch {
    // It is reported below, as a file without a process id is.
  }
  throw new Failure(`A hub is running, but ${path} is missing or damaged. Restart it where you started it.`);
}

function presencePath(dataDir: string): string {
  return join(dataDir, 'hub.json');
}
