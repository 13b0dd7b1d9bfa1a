import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import { convertV4MiniflareOptions, Miniflare, type Request, type Response } from 'miniflare';
import { bundleWorker, OFFLINE, wasmModulesOf, workerOptions } from './bundle.ts';
import { root, WORKER_ENTRY } from './paths.ts';

export const WORKER_NAME = 'tau-host';

/** Miniflare lets `fetch` reach private addresses, which a local model needs and a page must not. */
const PUBLIC_NETWORK = { network: { allow: ['public'], tlsOptions: { trustBrowserCas: true } } };

export interface WorkerdOptions {
  /** 0 takes any free one. */
  port: number;
  /** Where the Durable Objects are kept. */
  dataDir: string;
  /** All of the operator's settings. Those in `wrangler.jsonc` are for the deployment, and are left out. */
  vars: Record<string, string>;
  entry?: string;
  /** Compatibility flags that this entry needs, besides those in `wrangler.jsonc`. */
  flags?: string[];
  /** Answers the Worker's outside requests in place of the network. */
  outboundService?: (request: Request) => Promise<Response>;
  /** Answers its requests for pages in place of the public internet. */
  pages?: RequestListener;
  print: (line: string) => void;
}

/**
 * Runs Wrangler's bundle and configuration on Miniflare, as `wrangler dev` does. It has no proxy in front
 * and no watcher, and it keeps its port and storage when it is started again. Disposing of it kills workerd.
 */
export async function startWorkerd({
  port,
  dataDir,
  vars,
  entry = WORKER_ENTRY,
  flags = [],
  outboundService,
  pages,
  print,
}: WorkerdOptions): Promise<Miniflare> {
  Object.assign(process.env, OFFLINE);
  const [contents, worker] = await Promise.all([bundleWorker(entry), workerOptions()]);
  const miniflare = new Miniflare(
    convertV4MiniflareOptions({
      host: '127.0.0.1',
      port,
      cf: false,
      resourcePersistencePath: dataDir,
      handleStructuredLogs: ({ message }) => print(message),
      workers: [
        {
          ...worker,
          name: WORKER_NAME,
          compatibilityFlags: [...(worker.compatibilityFlags ?? []), ...flags],
          modulesRoot: root,
          modules: [
            { type: 'ESModule', path: join(root, 'worker.js'), contents },
            ...wasmModulesOf(contents).map(({ name, contents }) => ({
              type: 'CompiledWasm' as const,
              path: join(root, name),
              contents,
            })),
          ],
          bindings: vars,
          serviceBindings: { PUBLIC_WEB: pages ? { node: pages } : PUBLIC_NETWORK },
          outboundService,
        },
      ],
    }),
  );
  try {
    await miniflare.ready;
    return miniflare;
  } catch (error) {
    await miniflare.dispose().catch(() => undefined);
    throw error;
  }
}
