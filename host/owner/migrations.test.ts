import { expect, test } from 'vitest';
import { useModel } from '../../hub/testing/fixtures.ts';
import { useHost } from '../testing/fixtures.ts';

test("a newer host's object is refused, and the log says why", async () => {
  const model = await useModel();
  const host = await useHost({ modelUrl: model.url, probed: true });
  const { client } = await host.onboard(model);
  await host.probe('octocat', 'query', 'INSERT INTO host_migrations VALUES (99)');
  await host.probe('octocat', 'abort');
  await expect(client.GET('/api/sessions')).rejects.toThrow('answered 503');
  await expect.poll(() => host.output()).toMatch(/format 99.*Upgrade tau/);
});
