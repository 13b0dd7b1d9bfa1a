import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Capabilities } from '../../generated/types.ts';
import { type Handlers, problem, type ProblemReply } from '../../spec/runtime/server.ts';
import type { HubContext } from '../components/component.ts';
import { unlessLocked } from '../components/guard/lock-check.ts';
import { deviceOf, Guard } from '../components/guard/guard.ts';
import { Attempts } from '../components/mcp/sign-in/attempts.ts';
import type { SignIns } from '../components/mcp/sign-in/sign-in.ts';
import { SignInStore } from '../components/mcp/sign-in/store.ts';
import { ComponentRegistry } from '../components/registry.ts';
import { openRuns } from '../engine/features/schedules/index.ts';
import { type ServeTokens, tokens } from '../engine/features/tokens/index.ts';
import {
  type Caller,
  type Capability,
  createEngine,
  type Engine,
  ENGINE_LEDGER,
  explainStorage,
  needsUpgrade,
  type Ports,
  runningTurnKeys,
  scrubAll,
  scrubsOf,
} from '../engine/index.ts';
import { settleIfRestored } from './backup/restored-mark.ts';
import { createClock } from './clock.ts';
import { ConfigStore } from './config/store.ts';
import { watchSettings } from './config/watch.ts';
import { Failure, messageOf } from './failure.ts';
import { hubFeatures } from './features.ts';
import type { Folders } from './folders.ts';
import { Log } from './log.ts';
import { fetchReply } from './outgoing.ts';
import { Browsers } from './pairing/browsers.ts';
import type { Pairer } from './pairing/redeem.ts';
import { openBlobs } from './storage/blobs.ts';
import { openDocuments } from './storage/documents.ts';
import { removeDrafts } from './storage/drafts.ts';
import { createReporter } from './storage/faults.ts';
import { touchPrivate } from './storage/files.ts';
import { type Database, openDatabase } from './storage/sqlite.ts';
import { configuredListener, type Listener } from './web/addresses.ts';
import { EDITS, NEED_ALL_TOOLS, wrapHandlers } from './wrap-handlers.ts';

export interface HubCaller extends Caller, Pairer {
  /** Where the browser sees the hub. */
  origin?: string;
}

/** The hub's state and handlers, before any server listens. */
export interface Hub {
  config: ConfigStore;
  log: Log;
  browsers: Browsers;
  components: ComponentRegistry;
  guard: Guard;
  signIns: SignIns;
  serveTokens: ServeTokens;
  /** The handlers that a browser may reach. */
  handlers: Handlers<HubCaller>;
  /** Where the web server listens, once it does. */
  listener?: Listener;
  /** With a `caller`, also what only some may know. */
  capabilities(caller?: Caller): Capabilities;
  /** False for a page whose component is switched off. */
  offers: (name: Capability) => boolean;
  report: (error: unknown) => void;
  /** The answer to a request that storage has failed. */
  explain: (error: unknown) => ProblemReply | undefined;
  /** Resumes turns and keeps time from now on. A command that only looks around does not call it. */
  start(): void;
  close(): Promise<void>;
}

/** The caller must hold the data folder's lock, and have called `readyData`. */
export function openHub({ home, dataDir }: Folders, env: NodeJS.ProcessEnv, log = new Log()): Hub {
  const warn = (text: string): void => log.warn(text);
  const report = createReporter(log, dataDir);
  let started = false;
  const wake = (): void => {
    if (started) engine.wake().catch(report);
  };
  const clock = createClock(wake);
  const now = (): number => clock.now();

  for (const folder of [home, dataDir]) removeDrafts(folder, report);
  const config: ConfigStore = new ConfigStore(home, env, log, {
    isBusy: () => started && runningTurnKeys(database).length + openRuns(database).length > 0,
    onEdit() {
      if (started) engine.core.live.publish({ v: 1, type: 'settings' });
    },
  });
  let stopWatching: (() => void) | undefined;
  const browsers = new Browsers(dataDir, now);
  const signIns = { store: new SignInStore(dataDir), attempts: new Attempts() };
  const guard: Guard = new Guard({
    dataDir,
    now,
    config: () => config.current(),
    isComponentOn: () => components.isOn('guard'),
    onChange: () => engine.core.live.publish({ v: 1, type: 'guard' }),
    warn,
  });
  const components: ComponentRegistry = new ComponentRegistry({
    config: () => config.current(),
    log,
    onChange() {
      guard.review();
      engine.core.live.publish({ v: 1, type: 'toolbox' });
    },
    onDevice: (device) => engine.core.live.publish({ v: 1, type: 'device', device }),
  });
  const ports: Omit<Ports, 'sql'> = {
    documents: openDocuments(home, warn),
    blobs: openBlobs(join(dataDir, 'files')),
    clock,
    limits: { deltaWindowMs: 20, runningTurns: 256 },
    fetchReply,
    settings() {
      // The components follow the file at the same moment as the engine, so its tools and settings always agree.
      const current = config.current();
      components.refresh(current);
      return config.settings(current);
    },
    secret: (name) => Promise.resolve(config.secret(name)),
    secretNames: () => [
      ...Object.keys(config.dotenv.current()),
      ...Object.keys(env).filter((name) => /(KEY|TOKEN|SECRET|PASSWORD)$/.test(name)),
    ],
    tokens: () => signIns.store.secrets(),
    note: (event, facts) => log.info(event, facts),
    report,
  };
  const listener = (): Listener => hub.listener ?? configuredListener();
  const context = { home, dataDir, store: config, log, components, browsers, guard, signIns, listener };
  const { engine, database } = openEngine(join(dataDir, 'tau.db'), ports, context);
  components.open();
  settleIfRestored({ home, dataDir }, engine);

  const capabilities = (caller?: Caller): Capabilities => ({
    backend: 'hub',
    ...engine.capabilities(),
    // A locked device and a token read the capabilities too, and a mistake may quote the file.
    settings_fault: caller && !caller.token && !guard.isLocked(deviceOf(caller)) ? config.fault() : undefined,
  });
  const handlers: Handlers<HubCaller> = {
    ...engine.handlers,
    turnCreate: unlessLocked(guard, engine.handlers.turnCreate),
    capabilitiesView: (_, caller) => ({ status: 200, body: capabilities(caller) }),
  };
  // Open tabs hear of every edit that succeeds, so no feature needs an event of its own to keep its page current.
  wrapHandlers(handlers, EDITS, async (next, operation) => {
    const reply = await next();
    if (reply.status < 300) engine.core.live.publish({ v: 1, type: 'edit', operation });
    return reply;
  });
  wrapHandlers(handlers, [...NEED_ALL_TOOLS, 'toolList'], async (next, id) => {
    // The app gets a live event when tools arrive. A command lists them once, so it waits.
    if (id !== 'toolList' || !started) await components.ready();
    return next();
  });
  // The model's request goes out first, so that the stream is opened while the model thinks.
  wrapHandlers(handlers, ['turnCreate'], async (next) => sleep(0, await next()));

  const hub: Hub = {
    config,
    log,
    browsers,
    components,
    guard,
    signIns,
    serveTokens: engine.core.use(tokens).serveTokens,
    capabilities,
    offers(name) {
      components.refresh();
      return engine.offers(name);
    },
    report,
    explain(error) {
      const detail = explainStorage(engine.core.ports, error);
      return detail === undefined ? undefined : problem(507, 'storage_failed', detail);
    },
    handlers,
    start() {
      started = true;
      stopWatching = watchSettings(home, () => config.fault());
      components.activate();
      wake();
    },
    async close() {
      started = false;
      stopWatching?.();
      guard.unlocks.close();
      await engine.close();
      await components.close();
      clock.wakeAt(null);
      try {
        scrubAll(database, scrubsOf(hubFeatures));
      } catch (error) {
        report(error);
      }
      database.close();
    },
  };
  return hub;
}

function openEngine(
  path: string,
  ports: Omit<Ports, 'sql'>,
  context: HubContext,
): { engine: Engine; database: Database } {
  try {
    touchPrivate(path);
    const database = openDatabase(path);
    if (needsUpgrade(database, ENGINE_LEDGER)) throw new Error('It has not been backed up and upgraded.');
    return { database, engine: createEngine({ ...ports, sql: database }, hubFeatures, context) };
  } catch (error) {
    throw new Failure(`${path} cannot be opened, and was left as it is: ${messageOf(error)}`);
  }
}
