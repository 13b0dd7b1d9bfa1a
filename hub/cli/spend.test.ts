import { expect, test } from 'vitest';
import { useEmbeddedHub } from '../testing/embedded-hub.ts';
import { brainAt, next, send, useModel } from '../testing/fixtures.ts';

test('tau spend shows the smallest cost, marks estimates, and names a model with no price', async () => {
  const model = await useModel();
  const fast = '[models.roles.fast]\nprovider = "openai"\nmodel_id = "gpt-next"\n';
  const hub = await useEmbeddedHub({
    config: `${brainAt(model.url)}${fast}[models.prices.m]\ninput = 0.01\noutput = 0.02\n`,
  });
  model.script({ steps: [{ text: 'OK' }] });
  await next(await send(hub.client, 'hi'), 'end');
  const { stdout } = await hub.tau('spend');
  expect(stdout).toMatch(/^[\d-]+: \$0\.0000002\ngpt-next has no known price/);
  expect(stdout).not.toContain('~');

  model.script({ steps: [{ text: 'OK' }], usage: null });
  await next(await send(hub.client, 'hi'), 'end');
  const { total, models } = JSON.parse((await hub.tau('spend', '--json')).stdout);
  expect(total.usd - total.estimated_usd).toBeCloseTo(0.0000002, 9);
  expect(models).toMatchObject([{ estimated_usd: total.estimated_usd }]);
  expect((await hub.tau('spend')).stdout).toMatch(/: ~\$0\.0\d+\n.*is an estimate[^]*\nm +~\$/);
});
