import { configDefaults } from '../../../generated/config-defaults.ts';
import type { Role } from '../../../generated/types.ts';
import { messages } from '../messages.ts';
import { affordableTokens, type Charge, MIN_OUTPUT_TOKENS, worstCharge } from '../models/charge.ts';
import { isLocal, resolveEndpoint } from '../models/endpoint.ts';
import type { Endpoint } from '../models/model.ts';
import { findPrice, type ModelPrice } from '../models/prices.ts';
import { resolveRole } from '../models/roles.ts';
import { budgetLeftUsd, turnUsage } from '../models/spend.ts';
import { findWindow } from '../models/window.ts';
import type { Ports } from '../ports.ts';
import type { Ending } from '../turns/finish.ts';
import type { Frame, RunningTurn } from '../turns/state.ts';
import type { Context } from './context.ts';
import { keepEndpoint, type Prefix, readPrefix } from './prefixes.ts';

/** What is to be sent to one model. */
export interface Draft {
  prefix: Prefix;
  prefixId: number;
  context: Context;
  /** The longest reply that the window has room for. */
  replyTokens: number;
}

/** A model call that the budgets can pay for. */
export interface PricedCall extends Draft {
  role: Role;
  price: ModelPrice | undefined;
  windowTokens: number;
  maxOutputTokens: number;
  worstCase: Charge;
  /** What the owner should know before it is made. */
  notices: string[];
}

/** Drafts a call for the frame's role, and then for each that it degrades to, until the budgets can pay for one. */
export function fitToBudgets(
  ports: Ports,
  turn: RunningTurn,
  frame: Frame,
  draftFor: (endpoint: Endpoint, windowTokens: number) => Draft | Ending,
): PricedCall | Ending {
  const { models, overallBudget, agent, language } = ports.settings();
  const words = messages[language];
  const { max_unpriced_tokens } = { ...configDefaults.AgentConfig, ...agent };
  const pinned = frame.prefix === undefined ? undefined : readPrefix(ports.sql, frame.prefix).endpoint;
  const { headless } = turn.state;
  // A sub-tau's calls are stored under the same turn, so they count too.
  const capLeftUsd = headless ? headless.maxUsd - turnUsage(ports.sql, turn.key).usd : Infinity;
  const overallLeftUsd = budgetLeftUsd(ports, overallBudget);
  const spent: Role[] = [];
  let resolved = resolveRole(models, frame.role);
  while (resolved && !spent.includes(resolved.role)) {
    const { role, config } = resolved;
    const endpoint = keepEndpoint(
      spent.length > 0 ? undefined : pinned,
      resolveEndpoint(config, models.base_urls),
    );
    const windowTokens = findWindow(endpoint, config);
    const draft = draftFor(endpoint, windowTokens);
    if ('reason' in draft) return draft;
    const { context, prefixId } = draft;
    const { worst, likely } = context.inputTokens;
    const price = findPrice(endpoint, models.prices);
    const notices = spent[0] ? [words.degraded(spent[0], endpoint.modelId)] : [];

    const wanted = Math.min(config.max_tokens ?? configDefaults.RoleConfig.max_tokens, draft.replyTokens);
    const least = Math.min(wanted, MIN_OUTPUT_TOKENS);
    let maxOutputTokens = wanted;
    if (!price && !isLocal(endpoint)) {
      const used = turnUsage(ports.sql, turn.key);
      maxOutputTokens = Math.min(
        wanted,
        max_unpriced_tokens - used.input_tokens - used.output_tokens - likely,
      );
      if (maxOutputTokens < least) {
        return {
          reason: 'limit_total_tokens',
          text: words.limitTokens(endpoint.modelId, max_unpriced_tokens),
        };
      }
      const warned = context.continuesPrefix || frame.prefix === prefixId;
      if (!warned) notices.push(words.unpriced(endpoint.modelId, max_unpriced_tokens));
    }
    const affordable = (usd: number): number => affordableTokens(price, worst, usd);
    const leftUsd = Math.min(overallLeftUsd, budgetLeftUsd(ports, config.budget, role));
    // Only a spent budget degrades. The cap is the owner's word on this one run.
    if (headless && affordable(leftUsd) >= least && affordable(capLeftUsd) < least) {
      return { reason: 'budget', text: words.capSpent(headless.maxUsd) };
    }
    maxOutputTokens = Math.min(maxOutputTokens, affordable(Math.min(leftUsd, capLeftUsd)));
    if (maxOutputTokens >= least) {
      const worstCase = worstCharge(price, worst, maxOutputTokens);
      return { ...draft, role, windowTokens, price, maxOutputTokens, worstCase, notices };
    }
    if (leftUsd === overallLeftUsd && !config.budget?.degrade_to) {
      return { reason: 'budget', text: words.overallBudgetSpent };
    }
    spent.push(role);
    resolved = config.budget?.degrade_to && resolveRole(models, config.budget.degrade_to);
  }
  return spent[0]
    ? { reason: 'budget', text: words.budgetSpent(spent[0]) }
    : { reason: 'error', text: words.noModel };
}
