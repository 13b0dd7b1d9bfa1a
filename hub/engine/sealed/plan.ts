import { configDefaults } from '../../../generated/config-defaults.ts';
import type { Role, Sub } from '../../../generated/types.ts';
import { buildContext, type Context, NO_PREFIX } from '../agent/context.ts';
import type { Prefix } from '../agent/prefixes.ts';
import { affordableTokens, type Charge, MIN_OUTPUT_TOKENS, worstCharge } from '../models/charge.ts';
import { isLocal, resolveEndpoint } from '../models/endpoint.ts';
import { findPrice, type ModelPrice } from '../models/prices.ts';
import { resolveRole } from '../models/roles.ts';
import { type Audience, budgetLeftUsd, spentOnOthersUsd } from '../models/spend.ts';
import type { Ports } from '../ports.ts';
import { type Line, recentMessages, sealedPrompt } from './thread.ts';

const USUAL_PERCENT = 10;
/** The end of the overall budget is the owner's alone, even while some of the share is left. */
const OWNERS_LAST_PERCENT = 10;
const MAX_OUTPUT_TOKENS = 1024;

/** The part of this month's budget that is for contacts and visitors together. */
export interface Share {
  percent: number;
  capUsd: number;
  spentUsd: number;
}

export interface SealedPlan {
  role: Role;
  prefix: Prefix;
  context: Context;
  price: ModelPrice | undefined;
  maxOutputTokens: number;
  worstCase: Charge;
}

export function shareOf(ports: Ports): Share {
  const { overallBudget, othersPercent: percent = USUAL_PERCENT } = ports.settings();
  return { percent, capUsd: ((overallBudget?.usd ?? 0) * percent) / 100, spentUsd: spentOnOthersUsd(ports) };
}

/** A call that the share and the owner's budgets can all pay for. Reserve it with nothing awaited between. */
export function planSealedCall(
  ports: Ports,
  sub: Sub,
  audience: Audience,
  thread: Line[],
): SealedPlan | 'no_model' | 'share_spent' | 'budget_spent' {
  const { models, overallBudget } = ports.settings();
  const resolved = resolveRole(models, sub.role);
  if (!resolved) return 'no_model';
  const { role, config } = resolved;
  const endpoint = resolveEndpoint(config, models.base_urls);
  const price = findPrice(endpoint, models.prices);
  // The share could not count it.
  if (!price && !isLocal(endpoint)) return 'no_model';

  const prefix = { system: sealedPrompt(sub, audience), tools: [], endpoint };
  const context = buildContext(recentMessages(thread), prefix, NO_PREFIX);
  const { worst } = context.inputTokens;
  const { capUsd, spentUsd } = shareOf(ports);
  const keptUsd = ((overallBudget?.usd ?? 0) * OWNERS_LAST_PERCENT) / 100;
  const budgetUsd = Math.min(
    budgetLeftUsd(ports, overallBudget) - keptUsd,
    budgetLeftUsd(ports, config.budget, role),
  );
  const leftUsd = Math.min(capUsd - spentUsd, budgetUsd);
  const wanted = Math.min(MAX_OUTPUT_TOKENS, config.max_tokens ?? configDefaults.RoleConfig.max_tokens);
  const maxOutputTokens = Math.min(wanted, affordableTokens(price, worst, leftUsd));
  if (maxOutputTokens < Math.min(wanted, MIN_OUTPUT_TOKENS))
    return leftUsd === budgetUsd ? 'budget_spent' : 'share_spent';
  const worstCase = worstCharge(price, worst, maxOutputTokens);
  return { role, prefix, context, price, maxOutputTokens, worstCase };
}
