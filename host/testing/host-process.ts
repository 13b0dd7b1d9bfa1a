import { once } from 'node:events';
import { globSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { answerForHost } from '../../hub/testing/page-server.ts';
import { checkResponse } from '../../spec/runtime/check-response.ts';
import { createTauClient, type TauClient } from '../../spec/runtime/client.ts';
import type { AccountChange } from '../../generated/types.ts';
import { startWorkerd, WORKER_NAME, type WorkerdOptions } from '../local/workerd.ts';

export const PROBED_ENTRY = join(import.meta.dirname, 'probed-worker.ts');
export const TEST_KEY = 'sk-test-0123456789-x7Qa';
/** The one model of the `openai-compatible` provider. */
const TEST_MODEL = 'm';

/** The operator's settings. An object is passed as JSON, and undefined unsets a default. */
export type Vars = Record<string, string | number | boolean | object | undefined>;

export interface HostOptions {
  /** By default: a vault key, the development sign-in, and providers and GitHub at this test's own addresses. */
  vars?: Vars;
  /** Where `anthropic` and `openai-compatible` are served. By default, at a dead end. */
  modelUrl?: string;
  /** Runs `probed-worker.ts`, which `evict`, `probe`, `deploy` and `clear` need, in place of the production entry. */
  probed?: boolean;
  outboundService?: WorkerdOptions['outboundService'];
  /** Puts stored objects in place before the first start. */
  fill?: (dataDir: string) => Promise<void>;
}

export interface SignedInBrowser {
  handle: string;
  /** The value for a Cookie header. */
  cookie: string;
  /** Every answer is held to the spec. */
  client: TauClient;
}

function settingsOf({ vars, modelUrl }: HostOptions, deadEndUrl: string): Vars {
  const base_url = modelUrl ?? deadEndUrl;
  return {
    VAULT_KEY: 'a vault key that only tests ever use',
    DEVELOPMENT_SIGN_IN: true,
    GITHUB_URL: deadEndUrl,
    GITHUB_API_URL: deadEndUrl,
    BRAVE_API_URL: base_url,
    PROVIDERS: {
      anthropic: { base_url },
      'openai-compatible': { base_url, prices: { [TEST_MODEL]: { input: 1, output: 2 } } },
    },
    ...vars,
  };
}

function asText(settings: Vars): Record<string, string> {
  const given = Object.entries(settings).filter(([, value]) => value !== undefined);
  return Object.fromEntries(
    given.map(([name, value]) => [name, typeof value === 'string' ? value : JSON.stringify(value)]),
  );
}

/** Runs the Worker on workerd, with fresh storage, on a free port. */
export async function startHost({
  vars = {},
  modelUrl,
  probed = false,
  outboundService,
  fill,
}: HostOptions = {}) {
  const dataDir = mkdtempSync(join(tmpdir(), 'tau-host-test-'));
  await fill?.(dataDir);
  const deadEnd = createServer((socket) => socket.resetAndDestroy()).unref();
  await once(deadEnd.listen(0, '127.0.0.1'), 'listening');
  const deadEndUrl = `http://127.0.0.1:${deadEnd.address().port}`;
  let settings = settingsOf({ vars, modelUrl }, deadEndUrl);
  let output = '';
  let workerd;

  async function run(port: number): Promise<string> {
    workerd = await startWorkerd({
      port,
      dataDir,
      vars: asText(settings),
      entry: probed ? PROBED_ENTRY : undefined,
      flags: probed ? ['unsafe_module'] : [],
      outboundService,
      pages: answerForHost,
      print: (line) => (output += `${line}\n`),
    });
    return (await workerd.ready).origin;
  }

  async function kill(): Promise<void> {
    await workerd?.dispose();
    workerd = undefined;
  }

  const url = await run(0);

  function clientWith(cookie = ''): TauClient {
    return createTauClient({
      baseUrl: url,
      headers: { Origin: url, Cookie: cookie },
      fetch: async (request) => checkResponse(request, await fetch(request)),
    });
  }

  async function signIn(login = 'octocat'): Promise<SignedInBrowser> {
    const { data, error, response } = await clientWith().POST('/api/sign-in/development', {
      body: { login },
    });
    if (error) throw new Error(error.detail);
    const cookie = response.headers.get('Set-Cookie').split(';')[0];
    return { handle: data.handle, cookie, client: clientWith(cookie) };
  }

  async function probe(login: string, method: string, ...args: unknown[]) {
    const owner = login.includes(':') ? login : `development:${login}`;
    const response = await fetch(`${url}/probe`, {
      method: 'POST',
      body: JSON.stringify({ owner, method, args }),
    });
    if (!response.ok) throw new Error(`Is the host probed? ${await response.text()}`);
    return response.json();
  }

  return {
    /** Such as `http://127.0.0.1:41234`. The app is at `/app/`. */
    url,
    dataDir,
    /** All that the Worker has logged, over every restart. */
    output: () => output,
    clientWith,
    /** By the development sign-in. Each call is another browser. */
    signIn,
    /** Signs in and saves a key. It scripts the model's answer to the try, and then forgets that request. */
    async onboard(model, login?: string, change: AccountChange = {}): Promise<SignedInBrowser> {
      const browser = await signIn(login);
      model.script({ steps: [{ text: 'OK' }] });
      const body = { provider: 'openai-compatible', key: TEST_KEY, ...change };
      const { error } = await browser.client.PATCH('/api/account', { body });
      if (error) throw new Error(error.detail);
      model.requests.pop();
      return browser;
    },
    /** Calls a method of the probed object, named by a development login or in full, as `github:7`. */
    probe,
    /** Resets one owner's object at once, whatever it is doing. */
    evict: (login = 'octocat') => probe(login, 'abort'),
    objectIds: (className: string): Promise<string[]> => workerd.listDurableObjectIds(className, WORKER_NAME),
    /** Resets every object, and goes on with these settings changed. */
    deploy: (changes: Vars) => probe('', 'deploy', asText(Object.assign(settings, changes))),
    /** Deletes every object and alarm. */
    async clear(): Promise<void> {
      await probe('', 'clear');
      // workerd closes their files and leaves them, so `objectIds` would still name them.
      for (const file of globSync('do/*/!(metadata.*)', { cwd: dataDir })) rmSync(join(dataDir, file));
    },
    /** After `clear`, this leaves it as if it had just been started with these options. */
    async beginAgain(options: HostOptions): Promise<void> {
      settings = settingsOf(options, deadEndUrl);
      await probe('', 'deploy', asText(settings));
      output = '';
    },
    isRunning: () => workerd !== undefined,
    /** Sends workerd SIGKILL. */
    kill,
    /** On the same port and storage. A workerd that still runs is killed first. */
    async restart(changes: Vars = {}): Promise<void> {
      await kill();
      Object.assign(settings, changes);
      await run(Number(new URL(url).port));
    },
    /** Ends workerd and deletes its storage. */
    async stop(): Promise<void> {
      await kill();
      deadEnd.close();
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
}
