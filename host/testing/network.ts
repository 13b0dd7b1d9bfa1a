import { expect } from 'vitest';
import { decide, useOwner } from './fixtures.ts';

export const eventually = (read) => expect.poll(read, { timeout: 10_000, interval: 20 });

/** What one owner does and sees on the network. */
export function actingAs({ client, handle }) {
  const at = (other: string) => ({ params: { path: { handle: other } } });
  async function approved(asking) {
    const { data, error } = await asking;
    expect(error).toBeUndefined();
    expect((await decide(client, data.approval.request, 'approved')).response.status).toBe(204);
  }
  const contacts = async () => (await client.GET('/api/network')).data.contacts;
  const log = async () => (await client.GET('/api/network/log')).data.entries.reverse();

  return {
    client,
    handle,
    contacts,
    log,
    stateOf: async (other: string) => (await contacts()).find((each) => each.handle === other)?.state,
    messages: async () => (await log()).filter(({ kind }) => kind === 'message'),
    inbox: async () => (await client.GET('/api/inbox')).data.items.reverse(),
    request: (address: string, note?: string) =>
      approved(client.POST('/api/contacts', { body: { address, note } })),
    accept: (other: string) => approved(client.POST('/api/contacts/{handle}/accept', at(other))),
    block: (other: string) => client.POST('/api/contacts/{handle}/block', at(other)),
    unblock: (other: string) => client.DELETE('/api/contacts/{handle}/block', at(other)),
    remove: (other: string) => client.DELETE('/api/contacts/{handle}', at(other)),
    send: (to: string, text: string, from_sub?: string) =>
      approved(client.POST('/api/network/messages', { body: { to, text, from_sub } })),
    publish: (name: string) =>
      approved(
        client.POST('/api/subs', {
          body: {
            name,
            about: 'Helps',
            persona: `You are ${name}.`,
            public: true,
            public_note: 'Open on Fridays.',
          },
        }),
      ),
    /** Waits until the outbox is empty. */
    settled: () =>
      eventually(async () => (await log()).filter(({ status }) => status === 'queued')).toEqual([]),
  };
}

export async function connect(asker, asked): Promise<void> {
  await asker.request(asked.handle);
  await asker.settled();
  await asked.accept(asker.handle);
  await asked.settled();
}

/** A host with octocat and ada. */
export async function useTwoOwners() {
  const { host, model, ...browser } = await useOwner();
  return { host, model, octocat: actingAs(browser), ada: actingAs(await host.onboard(model, 'ada')) };
}
