import type { Price, Provider } from '../../../generated/types.ts';

/** Past a prompt size, the whole call costs more. */
export interface LongPromptTier {
  aboveTokens: number;
  factors: { input: number; output: number };
}

interface ListedPrice extends Price {
  provider: Provider;
  modelId: string;
  longPrompt?: LongPromptTier;
}

const HAIKU_TIER = { aboveTokens: 100_000, factors: { input: 5, output: 5 } };
const OPENAI_TIER = { aboveTokens: 272_000, factors: { input: 2, output: 1.5 } };

/** US dollars for a million tokens. docs/models.md gives the sources and their date. */
// prettier-ignore
export const PRICE_LIST: ListedPrice[] = [
  { provider: 'anthropic', modelId: 'claude-opus-5-5', input: 4, output: 20, cache_read: 0.2 },
  { provider: 'anthropic', modelId: 'claude-sonnet-5-5', input: 2, output: 10, cache_read: 0.2 },
  { provider: 'anthropic', modelId: 'claude-haiku-5-5', input: 0.1, output: 0.5, cache_read: 0.01, longPrompt: HAIKU_TIER },
  { provider: 'anthropic', modelId: 'claude-fable-5-1', input: 10, output: 50, cache_read: 0.25 },
  { provider: 'anthropic', modelId: 'claude-opus-5', input: 5, output: 25, cache_read: 0.5 },
  { provider: 'openai', modelId: 'gpt-6.1-terra', input: 1, output: 5, cache_read: 0.05, cache_write: 1.25, longPrompt: OPENAI_TIER },
  { provider: 'openai', modelId: 'gpt-6-sol', input: 2, output: 10, cache_read: 0.2, cache_write: 2.5, longPrompt: OPENAI_TIER },
  { provider: 'openai', modelId: 'gpt-6-luna', input: 0.1, output: 0.5, cache_read: 0.01, cache_write: 0.125, longPrompt: OPENAI_TIER },
  { provider: 'gemini', modelId: 'gemini-3.8-flash', input: 1.5, output: 7.5, cache_read: 0.15 },
  { provider: 'gemini', modelId: 'gemini-flash-lite-latest', input: 0.3, output: 2.5 },
];
