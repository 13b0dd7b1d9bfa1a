import { expect, test } from 'vitest';
import { NOTHING_STORED, useOwner } from '../testing/fixtures.ts';

test('a file larger than a row comes back whole after an eviction, and goes with the account', async () => {
  const { host, client } = await useOwner();
  const content = Buffer.from(Array.from({ length: 3_200_000 }, (_, index) => index % 251));
  const { id } = await host.probe('octocat', 'storeFile', content.toString('base64'));
  expect(await host.probe('octocat', 'query', 'SELECT count(*) AS rows FROM blobs')).toEqual([{ rows: 3 }]);

  await host.probe('octocat', 'abort');
  const { data, response } = await client.GET('/api/files/{id}', {
    params: { path: { id } },
    parseAs: 'arrayBuffer',
  });
  expect(content.equals(Buffer.from(data))).toBe(true);
  expect(response.headers.get('Content-Security-Policy')).toContain('sandbox');

  await client.DELETE('/api/account');
  expect(await host.probe('octocat', 'stored')).toEqual(NOTHING_STORED);
});
