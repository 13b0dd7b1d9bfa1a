import type { Server } from 'node:http';
import { readyData } from './backup/upgrade.ts';
import { createControlApp } from './control/app.ts';
import { claimDataDir, dataDirHeld } from './control/claim.ts';
import { serveSocket } from './control/socket.ts';
import type { Folders } from './folders.ts';
import { type Hub, openHub } from './hub.ts';
import { stopListening } from './listen.ts';
import { configuredListener, homeOrigin } from './web/addresses.ts';
import { serveWeb } from './web/serve.ts';

export interface RunningHub {
  hub: Hub;
  /** Where a browser finds it. Undefined while the component `web` is off. */
  url: string | undefined;
  stop(): Promise<void>;
}

/** Takes the data folder and opens both ways in. Turns resume only once that has worked. */
export async function runHub(folders: Folders, env: NodeJS.ProcessEnv, port?: number): Promise<RunningHub> {
  const lock = await claimDataDir(folders.dataDir);
  if (!lock) throw dataDirHeld(folders.dataDir);
  const servers: Server[] = [];
  let hub: Hub | undefined;
  const stop = async (): Promise<void> => {
    servers.forEach(stopListening);
    await hub?.close();
    lock.release();
  };

  try {
    lock.sign(`a hub that is starting (process ${process.pid})`);
    await readyData(folders);
    hub = openHub(folders, env);
    const web = hub.config.current().component?.web;
    const wanted = configuredListener(web);
    if (hub.components.isOn('web'))
      servers.push(await serveWeb(hub, { ...wanted, port: port ?? wanted.port }));
    const url = hub.listener && homeOrigin(hub.listener, web);
    lock.sign(`a running hub (process ${process.pid}${url ? `, ${url}` : ''})`);
    servers.push(await serveSocket(createControlApp(hub), folders.dataDir));
    hub.start();
    return { hub, url, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
