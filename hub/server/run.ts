import type { Server } from 'node:http';
import packageJson from '../../package.json' with { type: 'json' };
import { readyData } from './backup/upgrade.ts';
import { refreshEditorSchema } from './config/editor-schema.ts';
import { createControlApp } from './control/app.ts';
import { claimDataDir, dataDirHeld } from './control/claim.ts';
import { announce } from './control/presence.ts';
import { serveSocket } from './control/socket.ts';
import type { Folders } from './folders.ts';
import { type Hub, openHub } from './hub.ts';
import { type App, stopListening } from './listen.ts';
import { openLogFile } from './log-file.ts';
import { Log, toTerminal } from './log.ts';
import { configuredListener, defaultOrigin } from './web/addresses.ts';
import { serveWeb } from './web/serve.ts';

export interface RunningHub {
  hub: Hub;
  /** Where a browser finds it. Undefined while the component `web` is off. */
  url: string | undefined;
  stop(): Promise<void>;
  /** Ends the log with an error that nothing caught. The process must then exit. */
  logCrash(error: unknown): Promise<void>;
}

export interface RunOptions {
  /** In place of the one in `tau.toml`. */
  port?: number;
  /** True if warnings go to the log file alone. */
  quiet?: boolean;
}

/** Its routes are set up for the first command, since many hubs never get one. */
function controlApp(hub: Hub): App {
  let app: App | undefined;
  return { fetch: (request) => (app ??= createControlApp(hub)).fetch(request) };
}

/** Locks the data folder, and starts the web server and control socket. Turns resume only after that succeeds. */
export async function runHub(
  folders: Folders,
  env: NodeJS.ProcessEnv,
  { port, quiet }: RunOptions = {},
): Promise<RunningHub> {
  const lock = await claimDataDir(folders.dataDir);
  if (!lock) throw dataDirHeld(folders.dataDir);
  const logFile = openLogFile(folders.dataDir);
  const log = new Log(quiet ? [logFile.write] : [logFile.write, toTerminal]);
  const servers: Server[] = [];
  let hub: Hub | undefined;
  const stop = async (): Promise<void> => {
    servers.forEach(stopListening);
    await hub?.close();
    if (hub) log.info('hub_stopped');
    await logFile.close();
    lock.release();
  };
  const logCrash = (error: unknown): Promise<void> => {
    log.report(error);
    log.info('hub_crashed');
    return logFile.close();
  };

  try {
    lock.sign(`a hub that is starting (process ${process.pid})`);
    await readyData(folders);
    hub = openHub(folders, env, log);
    const web = hub.config.current().component?.web;
    const wanted = configuredListener(web);
    if (hub.components.isOn('web'))
      servers.push(await serveWeb(hub, { ...wanted, port: port ?? wanted.port }));
    const url = hub.listener && defaultOrigin(hub.listener, web);
    lock.sign(`a running hub (process ${process.pid}${url ? `, ${url}` : ''})`);
    const presence = { pid: process.pid, url, tau_version: packageJson.version };
    announce(folders.dataDir, { ...presence, started_at: new Date().toISOString() });
    servers.push(await serveSocket(controlApp(hub), folders.dataDir));
    log.info('hub_started', { ...presence, node: process.versions.node });
    refreshEditorSchema(folders.home, hub.report);
    hub.start();
    return { hub, url, stop, logCrash };
  } catch (error) {
    // To the file alone, since the command prints it.
    new Log([logFile.write]).report(error);
    await stop();
    throw error;
  }
}
