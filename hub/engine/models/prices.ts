import type { Price } from '../../../generated/types.ts';
import type { Endpoint, TokenUsage } from './model.ts';
import { type LongPromptTier, PRICE_LIST } from './price-list.ts';

/** US dollars for a million tokens of each kind. */
export interface ModelPrice extends Record<keyof TokenUsage, number> {
  longPrompt?: LongPromptTier;
}

const TOKENS_PER_PRICE = 1_000_000;
const ANTHROPIC_CACHE_WRITE_FACTOR = 1.25;
const SNAPSHOT_DATE = /-(\d{8}|\d{4}-\d{2}-\d{2})$/;

/** The owner's price for a model, or else the one that ships with tau. */
export function findPrice(
  { provider, modelId }: Endpoint,
  configured: Record<string, Price> = {},
): ModelPrice | undefined {
  const owners = Object.hasOwn(configured, modelId) ? configured[modelId] : undefined;
  const name = modelId.replace(SNAPSHOT_DATE, '');
  const listed = PRICE_LIST.find((entry) => entry.provider === provider && entry.modelId === name);
  const price = owners ?? listed;
  if (!price) return undefined;
  return {
    input: price.input,
    output: price.output,
    cacheRead: price.cache_read ?? price.input,
    cacheWrite:
      price.cache_write ?? price.input * (provider === 'anthropic' ? ANTHROPIC_CACHE_WRITE_FACTOR : 1),
    ...(!owners && listed?.longPrompt && { longPrompt: listed.longPrompt }),
  };
}

export function costUsd(price: ModelPrice, usage: TokenUsage): number {
  const factors = tierFactors(price, usage.input + usage.cacheRead + usage.cacheWrite);
  const input =
    usage.input * price.input + usage.cacheRead * price.cacheRead + usage.cacheWrite * price.cacheWrite;
  return (input * factors.input + usage.output * price.output * factors.output) / TOKENS_PER_PRICE;
}

/** The most that one token can cost, in a call whose prompt has at most `inputTokens`. */
export function worstRates(price: ModelPrice, inputTokens: number): { inputUsd: number; outputUsd: number } {
  const factors = tierFactors(price, inputTokens);
  return {
    inputUsd: (Math.max(price.input, price.cacheRead, price.cacheWrite) * factors.input) / TOKENS_PER_PRICE,
    outputUsd: (price.output * factors.output) / TOKENS_PER_PRICE,
  };
}

function tierFactors({ longPrompt }: ModelPrice, promptTokens: number): LongPromptTier['factors'] {
  return longPrompt && promptTokens > longPrompt.aboveTokens ? longPrompt.factors : { input: 1, output: 1 };
}
