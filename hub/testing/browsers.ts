import { checkResponse } from '../../spec/runtime/check-response.ts';
import { createTauClient, type TauClient } from '../../spec/runtime/client.ts';
import { fetchOverSocket } from '../server/control/socket.ts';

interface PairedBrowser {
  /** The value for a Cookie header. */
  cookie: string;
  /** Every answer is held to the spec. */
  client: TauClient;
}

export interface Browsers {
  /** Pairs itself, as `test client`, on its first request. Until then no browser is paired. */
  client: TauClient;
  /** A new, unused link. */
  pairLink(name?: string): Promise<string>;
  pair(name?: string): Promise<PairedBrowser>;
}

/** Clients that reach a running hub as its app does. */
export function browsersOf(url: string, dataDir: string): Browsers {
  const clientWith = (cookie: () => string | Promise<string>) =>
    createTauClient({
      baseUrl: url,
      headers: { Origin: url },
      async fetch(request) {
        request.headers.set('Cookie', await cookie());
        return checkResponse(request, await fetch(request));
      },
    });

  async function pairLink(name = 'test browser'): Promise<string> {
    const control = createTauClient({ baseUrl: url, fetch: (request) => fetchOverSocket(dataDir, request) });
    const { data } = await control.POST('/api/browsers', { body: { name } });
    return data.url;
  }

  async function pair(name?: string): Promise<PairedBrowser> {
    const code = new URL(await pairLink(name)).hash.slice(1);
    const { response } = await clientWith(() => '').POST('/api/pair', { body: { code } });
    const cookie = response.headers.get('Set-Cookie').split(';')[0];
    return { cookie, client: clientWith(() => cookie) };
  }

  let ownPairing: Promise<PairedBrowser> | undefined;
  const client = clientWith(async () => (await (ownPairing ??= pair('test client'))).cookie);
  return { client, pairLink, pair };
}
