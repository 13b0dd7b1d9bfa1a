import { configDefaults } from '../../../generated/config-defaults.ts';
import { readFiles } from '../files/store.ts';
import { callModel } from '../models/call.ts';
import { ModelError, type ReplyListener } from '../models/model.ts';
import { recordSpend } from '../models/spend.ts';
import type { Ports } from '../ports.ts';
import { filesOf } from '../sessions/parts.ts';
import type { Frame, RunningTurn } from '../turns/state.ts';
import type { PricedCall } from './budgets.ts';
import type { Outcome } from './usage.ts';

/** Charges a call's worst case to the turn, and returns the row to settle. */
export function reserveCall(ports: Ports, turn: RunningTurn, frame: Frame, plan: PricedCall): number {
  const spender = {
    role: plan.role,
    model: plan.prefix.endpoint.modelId,
    turn: turn.key,
    sub: frame.sub?.name,
  };
  return recordSpend(ports, spender, plan.worstCase);
}

export async function makeCall(
  ports: Ports,
  { prefix, context, maxOutputTokens }: Pick<PricedCall, 'prefix' | 'context' | 'maxOutputTokens'>,
  listener: ReplyListener,
  signal: AbortSignal,
  stallMs = (ports.settings().agent.stall_seconds ?? configDefaults.AgentConfig.stall_seconds) * 1000,
): Promise<Outcome> {
  const { language } = ports.settings();
  const { keyName } = prefix.endpoint;
  const key = keyName === undefined ? undefined : await ports.secret(keyName);
  const contents = await readFiles(ports, context.messages.flatMap(filesOf));
  try {
    const request = {
      ...prefix,
      key,
      messages: context.messages,
      contents,
      maxOutputTokens,
      stallMs,
      language,
      signal,
    };
    return await callModel(request, listener);
  } catch (error) {
    if (signal.aborted) return 'stopped';
    if (error instanceof ModelError) return error;
    throw error;
  }
}
