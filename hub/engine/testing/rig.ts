import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { startModelServer } from '../../../conformance/model/server.ts';
import { checkResponse } from '../../../spec/runtime/check-response.ts';
import { createTauClient } from '../../../spec/runtime/client.ts';
import { createApi } from '../../../spec/runtime/server.ts';
import { RoutinesJson } from '../../components/routines/routines-json.ts';
import { openBlobs } from '../../server/storage/blobs.ts';
import { openSkills } from '../../server/storage/skills.ts';
import { openDatabase } from '../../server/storage/sqlite.ts';
import { migrate } from '../core/db/migrations.ts';
import { createEngine } from '../core/engine/engine.ts';
import { given } from '../core/engine/feature.ts';
import { spentUsd } from '../core/models/spend.ts';
import { activity } from '../features/activity/index.ts';
import { allowances } from '../features/allowances/index.ts';
import { archive } from '../features/archive/index.ts';
import { attachments } from '../features/attachments/index.ts';
import { branches } from '../features/branches/index.ts';
import { callDetails } from '../features/call-details/index.ts';
import { charts } from '../features/charts/index.ts';
import { clock } from '../features/clock/index.ts';
import { fetchPages } from '../features/fetch/index.ts';
import { files } from '../features/files/index.ts';
import { inbox } from '../features/inbox/index.ts';
import { memory } from '../features/memory/index.ts';
import { models } from '../features/models/index.ts';
import { persona } from '../features/persona/index.ts';
import { projects } from '../features/projects/index.ts';
import { push } from '../features/push/index.ts';
import { queue } from '../features/queue/index.ts';
import { quotes } from '../features/quotes/index.ts';
import { schedules } from '../features/schedules/index.ts';
import { search } from '../features/search/index.ts';
import { skills } from '../features/skills/index.ts';
import { spending } from '../features/spending/index.ts';
import { subs } from '../features/subs/index.ts';
import { temporaryChats } from '../features/temporary-chats/index.ts';
import { titles } from '../features/titles/index.ts';
import { toolbox } from '../features/toolbox/index.ts';
import { toolsOnDemand } from '../features/tools-on-demand/index.ts';
import { voice } from '../features/voice/index.ts';
import { webSearch } from '../features/web-search/index.ts';
import { widgets } from '../features/widgets/index.ts';
import { testReaders } from './readers.ts';
import { TurnReader } from './turn-reader.ts';

export const FORMATS = ['anthropic', 'openai-compatible'];
export const say = (text) => ({ steps: [{ text }] });
export const ring = (id = 'bell_1') => ({ tool: 'ring_bell', input: { times: 2 }, id });

/** The bytes of a new database. Copying them is far quicker than running every migration for every test. */
const MIGRATED = (() => {
  const dir = mkdtempSync(join(tmpdir(), 'tau-engine-'));
  const sql = openDatabase(join(dir, 'tau.db'));
  migrate(sql);
  sql.close();
  const bytes = readFileSync(join(dir, 'tau.db'));
  rmSync(dir, { recursive: true });
  return bytes;
})();

/**
 * The engine on real SQLite, behind the generated routes, with a scripted model over HTTP. Every answer is
 * held to the spec, and the test fails if the model server saw a fault or the engine reported one.
 */
export async function startRig({
  provider = 'anthropic',
  role = {},
  settings = {},
  tools = [],
  server = {},
  toolsOf = [],
  guard = undefined,
  web = undefined,
  devices = undefined,
} = {}) {
  const dir = mkdtempSync(join(tmpdir(), 'tau-engine-'));
  writeFileSync(join(dir, 'tau.db'), MIGRATED);
  const model = await startModelServer(server);
  const roleOf = (model_id, more) => ({
    provider,
    model_id,
    params: { base_url: model.url, api_key_env: 'TEST_KEY' },
    ...more,
  });
  const rig = {
    dir,
    model,
    roleOf,
    /** The input of each run of the tier-2 tool `ring_bell`. */
    rung: [],
    reported: [],
    webSearch: { provider: 'model' },
    documents: {},
    secrets: { TEST_KEY: 'test-key' },
    nowMs: Date.parse('2026-12-25T09:00:00Z'),
    wakeAtMs: null,
    limits: { deltaWindowMs: 5, runningTurns: 256 },
    settings: {
      language: 'en',
      timezone: 'Europe/Istanbul',
      agent: {},
      approvalTimeoutSeconds: 300,
      ...settings,
      models: { roles: { brain: roleOf('model-a', role) }, ...settings.models },
    },
  };
  const bell = {
    name: 'ring_bell',
    description: 'Ring the bell.',
    tier: 2,
    inputSchema: {
      type: 'object',
      properties: { times: { type: 'integer' } },
      required: ['times'],
      additionalProperties: false,
    },
    effect: ({ times }) => `Ring the bell ${times} times`,
    run: (input) => ({ text: `rung, call ${rig.rung.push(input)}` }),
  };
  rig.tools = [bell, ...tools];

  const routines = new RoutinesJson(dir);
  const pushBackend = {
    readKey: async () => rig.secrets.TAU_PUSH_KEY,
    saveKey: async (key) => void (rig.secrets.TAU_PUSH_KEY = key),
    hasDevice: () => true,
  };
  const webSearchBackend = {
    read: () => ({ ...rig.webSearch, braveUrl: model.url, hasKey: rig.secrets.BRAVE !== undefined }),
    key: async () => rig.secrets.BRAVE,
    save: async (choice, key = rig.secrets.BRAVE) =>
      void ([rig.webSearch, rig.secrets.BRAVE] = [choice, key]),
    removeKey: async () => (rig.secrets.BRAVE = undefined),
  };
  const saveDisabledTools = async (change) =>
    void (rig.settings.disabledTools = change(rig.settings.disabledTools ?? []));
  /** Its tools are offered only if the test names it in `toolsOf`. */
  const optional = (feature) => ({
    ...feature,
    start: (...needs) => ({
      ...feature.start(...needs),
      ...(!toolsOf.includes(feature.name) && { tools: [] }),
    }),
  });
  const features = [
    clock,
    widgets,
    optional(charts),
    { name: 'core', start: () => () => ({ tools: rig.tools, confirmApproval: guard?.confirm }) },
    optional(subs),
    optional(projects),
    optional(memory),
    ...(toolsOf.includes('web_search') ? [given(webSearch, () => webSearchBackend)] : []),
    optional({
      ...given(schedules, () => ({ routinesFile: () => routines, devices })),
      capabilities: ['routines', 'tasks', 'waiting_tasks', 'calendar_triggers'],
    }),
    ...(web ? [given(fetchPages, () => web)] : []),
    optional(given(skills, () => openSkills(dir))),
    given(push, () => () => pushBackend),
    given(inbox, () => () => []),
    optional(given(attachments, () => testReaders)),
    given(spending, () => async () => undefined),
    given(archive, () => async () => undefined),
    given(toolbox, () => ({ saveDisabledTools })),
    ...[
      activity,
      allowances,
      branches,
      callDetails,
      given(files, () => testReaders),
      models,
      persona,
      quotes,
      search,
      temporaryChats,
      titles,
      toolsOnDemand,
      optional(voice),
    ],
    queue,
  ];

  let api;
  let life;
  function boot() {
    const thisLife = (life = new AbortController());
    rig.sql = openDatabase(join(dir, 'tau.db'));
    const report = (error) => thisLife.signal.aborted || rig.reported.push(error);
    const ports = {
      sql: rig.sql,
      blobs: openBlobs(join(dir, 'files')),
      documents: {
        read: (name) => rig.documents[name],
        list: (folder) =>
          Object.keys(rig.documents).flatMap((name) =>
            name.startsWith(`${folder}/`) ? name.slice(folder.length + 1) : [],
          ),
        write: (name, text) => (rig.documents[name] = text),
        remove: (name) => Reflect.deleteProperty(rig.documents, name),
      },
      clock: { now: () => rig.nowMs, wakeAt: (timeMs) => (rig.wakeAtMs = timeMs) },
      limits: rig.limits,
      settings: () => rig.settings,
      secret: async (name) => rig.secrets[name],
      report,
    };
    rig.engine = createEngine(ports, features, undefined);
    rig.core = rig.engine.core;
    const context = () => ({ channel: 'web', device: 'laptop', guard: 'default' });
    api = createApi(rig.engine.handlers, { context, revoked: () => thisLife.signal, report });
  }
  // The database goes first, so that the engine gets to store nothing more, as in a crash.
  function crash() {
    life.abort();
    rig.sql.close();
    void rig.engine.close();
  }
  boot();
  // As if its own migrations had run.
  rig.sql.exec('UPDATE data_id SET id = lower(hex(randomblob(16)))');
  onTestFinished(async () => {
    // The files are about to go, so closing need not wait for the disk.
    rig.sql.exec('PRAGMA synchronous = OFF');
    crash();
    await model.close();
    rmSync(dir, { recursive: true });
    expect(model.violations).toEqual([]);
    expect(rig.reported).toEqual([]);
  });

  const client = createTauClient({
    baseUrl: 'http://engine.test',
    fetch: async (request) => checkResponse(request, await api.fetch(request)),
  });
  const stream = { parseAs: 'stream' };
  return Object.assign(rig, {
    client,
    spentThisMonthUsd: () => spentUsd(rig.core.ports, 'month'),
    post: (item) => rig.core.use(inbox).queue.post(item),
    async restart({ afterMs = 0, clean = false } = {}) {
      if (clean) await rig.engine.close();
      crash();
      rig.nowMs += afterMs;
      boot();
      await rig.engine.wake();
    },
    send: async (text, session, header = {}) =>
      TurnReader.open(
        await client.POST('/api/turns', { body: { text, session }, params: { header }, ...stream }),
      ),
    attach: async (id, after) =>
      new TurnReader(
        await client.GET('/api/turns/{id}', { params: { path: { id }, query: { after } }, ...stream }),
      ),
    retry: async (id) =>
      TurnReader.open(await client.POST('/api/turns/{id}/retry', { params: { path: { id } }, ...stream })),
    cancel: (id) => client.POST('/api/turns/{id}/cancel', { params: { path: { id } } }),
    decide: async (request, decision) =>
      (await client.POST('/api/approvals/{request}', { params: { path: { request } }, body: { decision } }))
        .response.status,
    pending: async () => (await client.GET('/api/approvals')).data.approvals,
    open: async (id, cursor) =>
      (await client.GET('/api/sessions/{id}', { params: { path: { id }, query: { cursor } } })).data,
    /** Sends a message that the model answers with `replies`, and reads the turn to its end. */
    async chat(text, replies, session) {
      model.script(...replies);
      return (await rig.send(text, session)).finish();
    },
    /** The body of a request to the model, as text. Negative counts from the last. */
    sent: (index = -1) => JSON.stringify(model.requests.at(index).body),
  });
}
