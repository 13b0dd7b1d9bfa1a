import { rmSync } from 'node:fs';
import { expect, onTestFinished } from 'vitest';
import type { ModelServerOptions } from '../../conformance/model/server.ts';
import type { TauClient } from '../../spec/runtime/client.ts';
import { TurnReader } from '../../hub/engine/testing/turn-reader.ts';
import { useModel } from '../../hub/testing/fixtures.ts';
import { type HostOptions, startHost } from './host-process.ts';

export { allContent, decide, rawRequest } from '../../hub/testing/fixtures.ts';

export const CREATE_SUB = {
  tool: 'create_sub',
  input: { name: 'chef', about: 'Cooks', persona: 'You cook.' },
};
export const NOTHING_STORED = { tables: [], keys: [], alarm: null };

/** An empty host that a test has left to the next, because starting workerd takes longer than most tests do. */
let spare: Awaited<ReturnType<typeof startHost>> | undefined;
process.once('exit', () => spare && rmSync(spare.dataDir, { recursive: true, force: true }));

/** A host with no objects. It is probed, unless the test asks for the production entry. */
export async function useHost(options: HostOptions = {}) {
  const canShare = options.probed !== false && !options.fill && !options.outboundService;
  const taken = canShare ? spare : undefined;
  if (taken) spare = undefined;
  await taken?.beginAgain(options);
  const host = taken ?? (await startHost({ probed: true, ...options }));
  onTestFinished(async ({ task }) => {
    if (!canShare || spare || !host.isRunning() || task.result.state !== 'pass') return host.stop();
    await host.clear();
    spare = host;
  });
  return host;
}

/** A host, its model, and octocat with a saved key. Neither server may have a fault to report at the end. */
export async function useOwner(options?: HostOptions, modelOptions?: ModelServerOptions) {
  const model = await useModel(modelOptions);
  const host = await useHost({ modelUrl: model.url, ...options });
  onTestFinished(() => {
    expect(model.violations).toEqual([]);
    expect(host.output().replaceAll(/.*Error: evicted\n/g, '')).toBe('');
  });
  return { host, model, ...(await host.onboard(model)) };
}

export function says(text: string) {
  return { steps: [{ text }] };
}

export async function send(client: TauClient, text = 'Hello', session?: string) {
  return TurnReader.open(await client.POST('/api/turns', { body: { text, session }, parseAs: 'stream' }));
}

export async function chat(client: TauClient, text?: string, session?: string) {
  return (await send(client, text, session)).finish();
}

export async function attach(client: TauClient, id: string) {
  return TurnReader.open(
    await client.GET('/api/turns/{id}', { params: { path: { id } }, parseAs: 'stream' }),
  );
}

export function change(client: TauClient, body: object) {
  return client.PATCH('/api/account', { body });
}

export async function statusOf(client: TauClient): Promise<number> {
  return (await client.GET('/api/account')).response.status;
}
