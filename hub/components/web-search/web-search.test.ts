import { expect, test } from 'vitest';
import { BRAVE_KEY } from '../../../conformance/model/search/web.ts';
import { useEmbeddedHub } from '../../testing/embedded-hub.ts';
import { allContent, brainAt, next, read, send, useModel } from '../../testing/fixtures.ts';

test("Brave's key is saved in .env alone, and the tool is offered from the next message on", async () => {
  const model = await useModel();
  const hub = await useEmbeddedHub({
    config: `${brainAt(model.url)}[component.web_search]\nbrave_url = "${model.url}"\n`,
  });
  const status = async () => (await hub.client.GET('/api/web-search')).data.status;
  expect(await status()).toBe('unavailable');
  await hub.client.PUT('/api/web-search', { body: { provider: 'brave', key: BRAVE_KEY } });
  expect(read(hub.home, '.env')).toContain(BRAVE_KEY);
  expect(read(hub.home, 'tau.toml')).toContain('provider = "brave"');

  model.web.pages[0].excerpt = `Your key is ${BRAVE_KEY}.`;
  model.script({ steps: [{ tool: 'web_search', input: { query: 'tea' } }] }, { steps: [{ text: 'May.' }] });
  const events = await send(hub.client, 'Tea?');
  expect((await next(events, 'tool_result')).sources).toHaveLength(1);
  await next(events, 'end');
  expect(JSON.stringify(model.requests.at(-1).body)).toContain('Your key is •••.');
  expect(allContent(hub.dataDir)).not.toContain(BRAVE_KEY);

  await hub.client.DELETE('/api/web-search/key');
  expect([read(hub.home, '.env').includes(BRAVE_KEY), await status()]).toEqual([false, 'unavailable']);
});
