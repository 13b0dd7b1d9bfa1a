import { Response } from 'miniflare';
import { useHost } from '../../../host/testing/fixtures.ts';
import { useModel } from '../fixtures.ts';
import { createOutside } from './outside.ts';
import { Owner } from './owner.ts';
import { notesOf, RELEASES, unpackFixture } from './stored.ts';
import { PRICES } from './story.ts';

const clockAt = (timeMs: number) => ({ CLOCK_OFFSET_MS: timeMs - Date.now() });

/** Runs the host with its clock set and its pushes caught. */
export async function useHostAt(timeMs: number, fill?: (dataDir: string) => Promise<void>) {
  const model = await useModel();
  const outside = createOutside();
  async function outboundService(request): Promise<Response> {
    const body = request.method === 'GET' ? undefined : await request.arrayBuffer();
    const answer = await outside.answer(request.url, {
      method: request.method,
      headers: [...request.headers],
      body,
    });
    return new Response(answer.body, { status: answer.status, headers: [...answer.headers] });
  }
  let clock = clockAt(timeMs);
  const vars = {
    ...clock,
    VAULT_KEY: 'the vault key that sealed the fixtures',
    APPROVAL_TIMEOUT_SECONDS: 3600,
    PROVIDERS: { anthropic: { base_url: model.url, prices: PRICES } },
  };
  const host = await useHost({ modelUrl: model.url, outboundService, vars, fill });
  return {
    ...host,
    model,
    outside,
    now: () => Date.now() + clock.CLOCK_OFFSET_MS,
    restartAt: (laterMs: number) => host.restart((clock = clockAt(laterMs))),
    query: (statement: string) => host.probe('octocat', 'query', statement),
  };
}

/** A release's objects, at the time that it left them. */
export async function useStoredHost(release = RELEASES.at(-1)) {
  const notes = notesOf(release, 'host');
  const host = await useHostAt(notes.madeAtMs, (dataDir) => unpackFixture(release, 'host', dataDir));
  return { ...host, notes, owner: new Owner(host.url, notes.cookie) };
}
