import { setGlobalProxyFromEnv } from 'node:http';
import { setDefaultAutoSelectFamilyAttemptTimeout } from 'node:net';
import { join } from 'node:path';
import { readEnv } from './config/env-file.ts';
import { directFetch } from './direct-fetch.ts';
import { ConfigError } from './failure.ts';
import { findFolders } from './folders.ts';
import { readText } from './storage/files.ts';

/**
 * Node gives up on each of a host's addresses after 250 ms, which a distant server cannot meet. This outlasts
 * one lost packet, and leaves time for further addresses within the 10 s that `fetch` has to connect.
 */
const ATTEMPT_TIMEOUT_MS = 2500;
/** A proxy cannot reach this machine's loopback, and must not read what goes there. */
const LOOPBACK = 'localhost,127.0.0.1,0.0.0.0,[::1]';

let hasProxy = false;

/** Only `fetch` speaks to every kind of proxy. */
export function fetchReply(url: URL, init: RequestInit): Promise<Response> {
  return hasProxy ? fetch(url, init) : directFetch(url, init);
}

/** Sets how this process connects to other servers: how long it waits, and through which proxy. */
export function setUpOutgoing(env: NodeJS.ProcessEnv): void {
  setDefaultAutoSelectFamilyAttemptTimeout(ATTEMPT_TIMEOUT_MS);
  // A service has none of the shell's variables, so `.env` may hold them too.
  const sources = [savedVariables(env), env];
  const read = (name: string): string | undefined =>
    sources.flatMap((source) => [source[name.toLowerCase()]?.trim(), source[name]?.trim()]).find(Boolean);
  const exempt = read('NO_PROXY') ?? '';
  if (exempt.split(/[,\s]/).includes('*')) return;
  const proxies = {
    HTTP_PROXY: proxyUrl('HTTP_PROXY', read('HTTP_PROXY')),
    HTTPS_PROXY: proxyUrl('HTTPS_PROXY', read('HTTPS_PROXY')),
  };
  hasProxy = Object.values(proxies).some(Boolean);
  setGlobalProxyFromEnv({ ...proxies, NO_PROXY: `${LOOPBACK},${exempt}` });
}

function savedVariables(env: NodeJS.ProcessEnv): NodeJS.Dict<string> {
  const path = join(findFolders(env).home, '.env');
  try {
    return readEnv(readText(path) ?? '', path, () => undefined);
  } catch {
    // The file's faults are reported where the keys are read, and `tau doctor` has to get that far.
    return {};
  }
}

/** Takes the forms that curl takes. The value may hold a password, so no error quotes it. */
function proxyUrl(name: string, value: string | undefined): string | undefined {
  if (!value) return undefined;
  // Node's SOCKS client always leaves the look-up to the proxy, which is what the `h` asks for.
  const url = URL.parse(value.includes('://') ? value.replace(/^socks5h:/i, 'socks5:') : `http://${value}`);
  if (url && ['http:', 'https:', 'socks5:'].includes(url.protocol)) return url.href;
  throw new ConfigError(`${name} is not a proxy's address. Write it as http://host:port, or unset it.`);
}
