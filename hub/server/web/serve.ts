import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { Failure } from '../failure.ts';
import type { Hub } from '../hub.ts';
import { listen } from '../listen.ts';
import { packageRoot } from '../package-root.ts';
import type { Listener } from './addresses.ts';
import { createWebApp } from './app.ts';
import { explainListening } from './listen-faults.ts';

export async function serveWeb(hub: Hub, { address, port }: Listener): Promise<Server> {
  try {
    const server = await listen(createWebApp(hub, join(packageRoot, 'app', 'dist')), { host: address, port });
    hub.listener = { address, port: (server.address() as AddressInfo).port };
    return server;
  } catch (error) {
    const { cause, fix } = explainListening(error, { address, port }, hub.config.toml.path);
    throw new Failure(`${cause} ${fix}`);
  }
}
