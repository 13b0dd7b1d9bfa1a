import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { ListenOptions } from 'node:net';
import { getRequestListener } from '@hono/node-server';

export interface App {
  fetch: (request: Request) => Response | Promise<Response>;
}

export async function listen(app: App, where: ListenOptions): Promise<Server> {
  const answer = getRequestListener(app.fetch);
  const server = createServer((request, response) => {
    // A body that was refused unread still has a reader holding it back. Left so, it blocks the connection,
    // and the client's next request on it fails.
    response.once('finish', () => request.removeAllListeners('data').resume());
    void answer(request, response);
  });
  await once(server.listen(where), 'listening');
  return server;
}

/** Streams never end by themselves, so they are cut. Their clients attach again. */
export function stopListening(server: Server): void {
  server.close();
  server.closeAllConnections();
}
