import type { Core } from '../../core/engine/feature.ts';
import { runningTurns } from '../../core/sessions/turns.ts';

/** Cancels the turns that a token started, which rejects their approvals. */
export async function stopTurnsOf({ ports: { sql }, runner }: Core, token: string): Promise<void> {
  const turns = runningTurns(sql).filter(({ state }) => state.caller.token?.id === token);
  await Promise.all(turns.map(({ key }) => runner.cancel(key)));
}
