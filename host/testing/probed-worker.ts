// The production Worker and object, wrapped so that a test can count what they do, and reset the object.
import { env } from 'cloudflare:workers';
import { decodeBase64 } from 'hono/utils/encode';
import { storeFile } from '../../hub/engine/core/sessions/files.ts';
import { ENGINE_LEDGER } from '../../hub/engine/core/db/migrations.ts';
import { openBlobs } from '../owner/blobs.ts';
import { HOST_LEDGER } from '../owner/migrations.ts';
import { openDatabase } from '../owner/storage.ts';
import worker, { Tau as ProductionTau } from '../worker.ts';

export { Handle } from '../worker.ts';

/** Wrangler would try to bundle a name that it can read. */
const unsafe = async () => (await import(['workerd', 'unsafe'].join(':'))).default;

/** The operator's settings since the last `deploy`, in place of those that workerd started with. */
let deployedVars;

function deployed(env) {
  if (!deployedVars) return env;
  const bindings = Object.entries(env).filter(([, value]) => typeof value !== 'string');
  return { ...Object.fromEntries(bindings), ...deployedVars };
}

/** By object id. Outside the objects, so that counts outlast a reset. */
const tallies = new Map();

function tallyOf(id) {
  const key = id.toString();
  if (!tallies.has(key))
    tallies.set(key, { sqlRows: 0, kvRows: 0, alarmWrites: 0, alarms: 0, rowsRead: 0, requests: 0 });
  return tallies.get(key);
}

/** Outside requests, with a new count begun at each alarm. */
let requestsByWake = [0];
const plainFetch = fetch;
globalThis.fetch = (...args) => {
  requestsByWake[requestsByWake.length - 1] += 1;
  return plainFetch(...args);
};

/** With this setting, tau lives at another time. Alarms still ring by the real clock. */
let clockOffsetMs = Number(env.CLOCK_OFFSET_MS ?? 0);
const realNow = Date.now;
Date.now = () => realNow() + clockOffsetMs;

function shiftAlarms(storage) {
  const [getAlarm, setAlarm] = [storage.getAlarm.bind(storage), storage.setAlarm.bind(storage)];
  storage.getAlarm = () => getAlarm().then((timeMs) => timeMs && timeMs + clockOffsetMs);
  storage.setAlarm = (timeMs) => setAlarm(timeMs - clockOffsetMs);
}

const FORMATS = [HOST_LEDGER.migrations.length, ENGINE_LEDGER.migrations.length];

/** The next object to start is reset after this many writes. */
let writesUntilReset = 0;

function resetWhenDue(ctx) {
  let left = writesUntilReset;
  writesUntilReset = 0;
  const wrote = () => --left === 0 && ctx.abort('evicted');
  after(ctx.storage.kv, 'put', wrote);
  after(ctx.storage.sql, 'exec', (cursor) => cursor.rowsWritten > 0 && wrote());
}

function after(target, method, listener) {
  const plain = target[method].bind(target);
  target[method] = (...args) => {
    const result = plain(...args);
    listener(result);
    return result;
  };
}

export class Tau extends ProductionTau {
  #tally;
  #cursors;
  #failures = [];

  constructor(ctx, env) {
    const { storage } = ctx;
    const tally = tallyOf(ctx.id);
    const cursors = [];
    after(storage.sql, 'exec', (cursor) => cursors.push(cursor));
    for (const method of ['put', 'delete']) after(storage.kv, method, () => (tally.kvRows += 1));
    after(storage.kv, 'get', () => (tally.rowsRead += 1));
    for (const method of ['setAlarm', 'deleteAlarm']) after(storage, method, () => (tally.alarmWrites += 1));
    if (clockOffsetMs) shiftAlarms(storage);
    if (writesUntilReset) resetWhenDue(ctx);
    super(ctx, deployed(env));
    this.#tally = tally;
    this.#cursors = cursors;
  }

  fetch(request) {
    this.#tally.requests += 1;
    return super.fetch(request);
  }

  alarm() {
    this.#tally.alarms += 1;
    requestsByWake.push(0);
    return super.alarm();
  }

  /** The next envelope's sender gets no receipt, `before` or `after` the envelope is stored. */
  failReceiving(when) {
    this.#failures.push(when);
  }

  failuresLeft() {
    return this.#failures.length;
  }

  receive(envelope) {
    const when = this.#failures.shift();
    if (!when) return super.receive(envelope);
    if (when === 'after') super.receive(envelope);
    throw new Error('evicted');
  }

  /** What has been done since the last count. */
  count() {
    const tally = this.#tally;
    for (const cursor of this.#cursors.splice(0)) {
      tally.sqlRows += cursor.rowsWritten;
      tally.rowsRead += cursor.rowsRead;
    }
    const counts = { ...tally, rows: tally.sqlRows + tally.kvRows + tally.alarmWrites, requestsByWake };
    for (const name of Object.keys(tally)) tally[name] = 0;
    requestsByWake = [0];
    return { ...counts, databaseBytes: this.ctx.storage.sql.databaseSize };
  }

  async stored() {
    const { storage } = this.ctx;
    const tables = storage.sql.exec("SELECT name FROM sqlite_master WHERE type = 'table'").toArray();
    return {
      tables: tables.map(({ name }) => name).filter((name) => !/^_+(cf|miniflare)_/.test(name)),
      keys: Array.from(storage.kv.list(), ([key]) => key),
      alarm: await storage.getAlarm(),
    };
  }

  query(statement) {
    return this.ctx.storage.sql.exec(statement).toArray();
  }

  storeFile(base64) {
    const sql = openDatabase(this.ctx.storage);
    const facts = { name: 'large.bin', media_type: 'application/octet-stream' };
    return storeFile({ sql, blobs: openBlobs(sql) }, 's_1', facts, decodeBase64(base64));
  }

  put(key, value) {
    this.ctx.storage.kv.put(key, value);
  }

  get(key) {
    return this.ctx.storage.kv.get(key);
  }

  /** Takes the other owner's sealed key in place of its own. */
  async copyKeyFrom(owner) {
    const { models } = await this.env.TAUS.getByName(owner).get('account');
    this.put('account', { ...this.get('account'), models });
  }

  markDeleted() {
    this.put('account', { ...this.get('account'), deleted: true });
    return this.ctx.storage.setAlarm(Date.now() + 1000);
  }

  async ring() {
    await this.ctx.storage.deleteAlarm();
    await this.alarm();
  }

  /** From the next start of an object, the Worker is a later release, with one more migration in each ledger. */
  addMigrations(ofHost, ofEngine) {
    HOST_LEDGER.migrations.push(ofHost);
    ENGINE_LEDGER.migrations.push(ofEngine);
  }

  /** As a deploy does: with no warning, whatever is under way. */
  async abort() {
    await this.ctx.storage.sync();
    this.ctx.abort('evicted');
  }

  now() {
    return Date.now();
  }

  /** Sets tau's clock to a second before its alarm. However slow the machine, only the next object hears that ring. */
  abortJustBeforeAlarm() {
    return this.ctx.blockConcurrencyWhile(async () => {
      const { storage } = this.ctx;
      const dueMs = await storage.getAlarm();
      const soonMs = Date.now() + 1000;
      await storage.setAlarm(soonMs);
      clockOffsetMs += dueMs - soonMs;
      await this.abort();
    });
  }
}

/** What a test can do to the whole Worker. As methods, they would start an object. */
const commands = {
  resetAfterWrites: (count) => (writesUntilReset = count),

  async deploy(vars) {
    deployedVars = vars;
    await (await unsafe()).abortAllDurableObjects();
  },

  /** Deletes every object and alarm, and undoes what the probes have done. */
  async clear() {
    await (await unsafe()).deleteAllDurableObjects();
    tallies.clear();
    requestsByWake = [0];
    clockOffsetMs = 0;
    writesUntilReset = 0;
    [HOST_LEDGER.migrations.length, ENGINE_LEDGER.migrations.length] = FORMATS;
  },
};

export default {
  async fetch(request, env, ctx) {
    if (new URL(request.url).pathname !== '/probe') return worker.fetch(request, deployed(env), ctx);
    const { owner, method, args } = await request.json();
    if (method in commands) return Response.json((await commands[method](...args)) ?? null);
    try {
      return Response.json((await env.TAUS.getByName(owner)[method](...args)) ?? null);
    } catch (error) {
      return Response.json(String(error), { status: error.message === 'evicted' ? 200 : 500 });
    }
  },
};
