import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { type IncomingMessage, request as httpRequest, type Server } from 'node:http';
import { connect, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { type App, listen } from '../listen.ts';

const SOCKET_NAME = 'hub.sock';
/** The system cuts a socket's path off a little past this. */
const MAX_PATH_BYTES = 100;

/** Only for the holder of the lock. Whoever can enter the data folder is the owner, so there is no pairing. */
export async function serveSocket(app: App, dataDir: string): Promise<Server> {
  rmSync(join(dataDir, SOCKET_NAME), { force: true });
  const server = await withSocketPath(dataDir, (path) => listen(app, { path }));
  chmodSync(join(dataDir, SOCKET_NAME), 0o600);
  return server;
}

export async function socketAnswers(dataDir: string): Promise<boolean> {
  try {
    (await connectSocket(dataDir)).destroy();
    return true;
  } catch {
    return false;
  }
}

/** Node's own `fetch` cannot reach a socket file. */
export async function fetchOverSocket(dataDir: string, request: Request): Promise<Response> {
  const { pathname, search } = new URL(request.url);
  const body = await request.bytes();
  const socket = await connectSocket(dataDir);
  const outgoing = httpRequest({
    createConnection: () => socket,
    method: request.method,
    path: pathname + search,
    headers: Object.fromEntries(request.headers),
    signal: request.signal,
  });
  const [incoming] = (await once(outgoing.end(body), 'response')) as [IncomingMessage];
  if (/^application\/(x-ndjson|octet-stream)/.test(incoming.headers['content-type'] ?? ''))
    return new Response(Readable.toWeb(incoming) as ReadableStream, { status: incoming.statusCode });
  const answer = await buffer(incoming);
  return new Response(answer.length > 0 ? answer : null, { status: incoming.statusCode });
}

function connectSocket(dataDir: string): Promise<Socket> {
  return withSocketPath(dataDir, async (path) => {
    const socket = connect(path);
    await once(socket, 'connect');
    return socket;
  });
}

/** A deep data folder is reached through a short link, which is needed only to bind or connect. */
async function withSocketPath<Result>(
  dataDir: string,
  use: (path: string) => Promise<Result>,
): Promise<Result> {
  const path = join(dataDir, SOCKET_NAME);
  if (Buffer.byteLength(path) <= MAX_PATH_BYTES) return use(path);
  const folder = mkdtempSync(join(tmpdir(), 'tau-'));
  try {
    symlinkSync(dataDir, join(folder, 'd'));
    return await use(join(folder, 'd', SOCKET_NAME));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
