import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { PROVIDER_FACTS } from './endpoint.ts';
import { PRICE_LIST } from './price-list.ts';
import { costUsd, findPrice, worstRates } from './prices.ts';

const price = (provider, modelId, configured) => findPrice({ provider, modelId, baseUrl: '' }, configured);
const usage = (counts) => ({ input: 0, cacheRead: 0, cacheWrite: 0, output: 0, ...counts });

test('every suggested model has a price', () => {
  const unpriced = Object.entries(PROVIDER_FACTS).flatMap(([provider, { models }]) =>
    models.filter((model) => !price(provider, model)),
  );
  expect(unpriced).toEqual([]);
});

test('charges each kind of token at its own price', () => {
  const counts = { input: 1000, cacheRead: 10_000, cacheWrite: 2000, output: 500 };
  expect(costUsd(price('anthropic', 'claude-sonnet-5-5'), counts)).toBeCloseTo(
    0.002 + 0.002 + 0.005 + 0.005,
    9,
  );
});

test('a long prompt, cached tokens included, raises the price of the whole call', () => {
  const haiku = price('anthropic', 'claude-haiku-5-5');
  expect(costUsd(haiku, usage({ input: 100_000, output: 1000 }))).toBeCloseTo(0.0105, 9);
  expect(costUsd(haiku, usage({ input: 100_000, cacheWrite: 8, output: 1000 }))).toBeCloseTo(0.010501 * 5, 9);
});

test("the owner's price wins, with each provider's defaults for the cache", () => {
  const configured = { 'claude-haiku-5-5': { input: 4, output: 8 } };
  expect(price('anthropic', 'claude-haiku-5-5', configured)).toEqual({
    input: 4,
    output: 8,
    cacheRead: 4,
    cacheWrite: 5,
  });
  expect(price('openai-compatible', 'claude-haiku-5-5', configured).cacheWrite).toBe(4);
});

test('a dated snapshot costs what its model costs', () => {
  expect(price('anthropic', 'claude-opus-5-5-20261001').input).toBe(4);
});

test.each([
  ['anthropic', 'constructor'],
  ['anthropic', '__proto__'],
  ['anthropic', 'claude-opus-5-5-fast'],
  ['openai-compatible', 'claude-opus-5-5'],
])('%s has no price for %s', (provider, modelId) => {
  expect(price(provider, modelId, {})).toBeUndefined();
});

test('no call costs more than its worst case', async () => {
  const tokens = fc.nat(200_000);
  const usages = fc.record({ input: tokens, cacheRead: tokens, cacheWrite: tokens, output: tokens });
  await fc.assert(
    fc.property(fc.constantFrom(...PRICE_LIST), usages, ({ provider, modelId }, used) => {
      const listed = price(provider, modelId);
      const prompt = used.input + used.cacheRead + used.cacheWrite;
      const { inputUsd, outputUsd } = worstRates(listed, prompt);
      expect(costUsd(listed, used)).toBeLessThanOrEqual(prompt * inputUsd + used.output * outputUsd + 1e-12);
    }),
    { seed: 1 },
  );
  expect(worstRates(price('anthropic', 'claude-sonnet-5-5'), 1)).toEqual({
    inputUsd: 2.5e-6,
    outputUsd: 1e-5,
  });
});
