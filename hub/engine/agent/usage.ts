import { inputTokensOf, NO_TOKENS } from '../models/charge.ts';
import { ModelError, type ModelReply, type TokenUsage } from '../models/model.ts';
import { type Context, estimateTokens } from './context.ts';

/** A reply that was cut off may have been thinking unseen, and that is paid for too. */
const UNSEEN_TOKENS_PER_SECOND = 80;

export type Outcome = ModelReply | ModelError | 'stopped';

/** Only a request that the provider turned away is free. What it did not report is estimated. */
export function usageOf(
  outcome: Outcome,
  plan: { context: Context; maxOutputTokens: number },
  written: { bytes: number; elapsedMs: number },
): TokenUsage {
  if (outcome instanceof ModelError && !outcome.accepted) return NO_TOKENS;
  const whole = outcome !== 'stopped' && !(outcome instanceof ModelError);
  const reported = (whole ? outcome.usage : undefined) ?? NO_TOKENS;
  const unseen = whole ? 0 : Math.ceil((written.elapsedMs / 1000) * UNSEEN_TOKENS_PER_SECOND);
  return {
    ...reported,
    input: inputTokensOf(reported) > 0 ? reported.input : plan.context.inputTokens.likely,
    output:
      reported.output || Math.min(Math.max(estimateTokens(written.bytes), unseen), plan.maxOutputTokens),
  };
}
