import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { fixtures } from '../runner/fixtures.ts';
import { homes } from '../runner/homes.ts';
import { freePort, launchBackend } from '../runner/launch.ts';
import { runConformance } from '../runner/run.ts';
import { readTranscripts } from '../runner/transcript.ts';
import { faults } from './faults.ts';
import { editEvents, startProxy } from './proxy.ts';

const { command } = homes.find(({ name }) => name === 'hub');
const modelPort = await freePort();
const transcripts = readTranscripts();
let hub;

beforeAll(async () => {
  hub = await launchBackend({
    command,
    fixture: fixtures.default,
    modelUrl: `http://127.0.0.1:${modelPort}/v1`,
  });
});
afterAll(() => hub?.stop());

const spoils = (name) => transcripts.find((each) => each.name === name).header.spoils;

/** Cases that spoil a hub get one of their own. */
async function runBehind(tamper, cases, options = {}) {
  async function urlBefore(backend) {
    const proxy = await startProxy(backend.url, tamper);
    onTestFinished(() => proxy.close());
    return proxy.url;
  }
  async function launch(fixture, modelUrl) {
    const own = await launchBackend({ command, fixture, modelUrl });
    return { ...own, url: await urlBefore(own) };
  }
  const target = cases.some(spoils)
    ? { launch }
    : { url: await urlBefore(hub), cookie: hub.cookie, modelPort };
  const results = await runConformance({
    targets: [{ name: 'proxy', ...target }],
    transcripts,
    filter: new RegExp(`^(${cases.join('|')})$`),
    ...options,
  });
  await cancelHiddenTurns();
  await removeLeftovers();
  return results;
}

/** A fault can hide a turn's id from the runner. That turn would retry, and take a later run's replies. */
async function cancelHiddenTurns() {
  const headers = { cookie: hub.cookie, origin: hub.url };
  const { sessions } = await (await fetch(`${hub.url}/api/sessions`, { headers })).json();
  for (const { running_turn } of sessions.filter((session) => session.running_turn))
    await fetch(`${hub.url}/api/turns/${running_turn}/cancel`, { method: 'POST', headers });
}

/** A case that fails leaves its routines and facts, which would fire or be listed in later cases. */
async function removeLeftovers() {
  const headers = { cookie: hub.cookie, origin: hub.url };
  for (const kind of ['routines', 'facts']) {
    const list = await (await fetch(`${hub.url}/api/${kind}`, { headers })).json();
    for (const { id } of list[kind])
      await fetch(`${hub.url}/api/${kind}/${id}`, { method: 'DELETE', headers });
  }
}

const allCases = [...new Set(faults.filter(({ standsIn }) => !standsIn).map((fault) => fault.case))];

function expectAllPassed(results, cases) {
  expect(results.filter(({ status }) => status !== 'passed')).toEqual([]);
  expect(results).toHaveLength(cases.length);
}

test.each(faults)('$fault breaks $rule', async ({ tamper, case: name, rule }) => {
  expect(await runBehind(tamper, [name])).toMatchObject([{ case: name, status: 'failed', rule }]);
});

// This comes after the faults, on the same backend.
test('the same cases pass behind a proxy with no fault', async () => {
  const faultless = editEvents(() => (event) => [event]);
  for (const cases of Map.groupBy(allCases, spoils).values())
    expectAllPassed(await runBehind(faultless, cases), cases);
});

test('a backend that sends no optional field passes', async () => {
  const bare = ({ effect, reason, duration_ms, usage, ...event }) => [
    event.type === 'approval' ? { ...event, id: undefined } : event,
  ];
  const cases = ['lamp/two-calls', 'approvals/cancelled', 'tools/parallel'];
  expectAllPassed(
    await runBehind(
      editEvents(() => bare),
      cases,
    ),
    cases,
  );
});

test('a backend that never answers gives a failure, not a hang', async () => {
  const results = await runBehind(() => new Promise(() => undefined), ['turns/text'], { deadlineMs: 200 });
  expect(results).toMatchObject([
    { rule: 'answers', message: 'Waited 0.2 s for the answer to POST /api/turns.', line: 3 },
  ]);
});
