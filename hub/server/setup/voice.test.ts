import { expect, test } from 'vitest';
import { useEmbeddedHub } from '../../testing/embedded-hub.ts';
import { read, useModel } from '../../testing/fixtures.ts';

test('a speech model gets a budget, a new server asks first and gets no stored key, and keys go with their model', async () => {
  const [model, server] = [await useModel(), await useModel()];
  const hub = await useEmbeddedHub({ config: `[models.base_urls]\nopenai = "${model.url}"\n` });
  const save = (body) => hub.client.PUT('/api/voice', { body });
  await save({ provider: 'openai', model_id: 'gpt-transcribe', key: 'sk-speech-1' });
  expect(read(hub.home, '.env')).toContain('OPENAI_API_KEY');
  const { budgets } = (await hub.client.GET('/api/spending')).data;
  expect(budgets).toMatchObject([{ scope: 'transcribe', usd: 5 }]);
  expect((await save({ provider: 'openai', model_id: 'gpt-9-ears' })).error.detail).toContain('price');

  const local = {
    provider: 'openai-compatible',
    model_id: 'tiny',
    base_url: `${server.url}/audio/transcriptions`,
  };
  const { request } = (await save(local)).data.approval;
  expect(server.speech.heard).toEqual([]);
  await hub.client.POST('/api/approvals/{request}', {
    params: { path: { request } },
    body: { decision: 'approved' },
  });
  expect((await save(local)).data.current.base_url).toBe(server.url);
  expect(server.speech.heard).toMatchObject([{ model: 'tiny', key: undefined }]);

  await save({ ...local, key: 'sk-speech-2' });
  expect(read(hub.home, '.env')).toContain('sk-speech-2');
  await save({ provider: 'openai', model_id: 'gpt-transcribe' });
  expect(model.speech.heard.at(-1).key).toBe('sk-speech-1');
  await hub.client.DELETE('/api/voice');
  expect(read(hub.home, '.env') + read(hub.home, 'tau.toml')).not.toMatch(/sk-speech|transcribe/);
});
