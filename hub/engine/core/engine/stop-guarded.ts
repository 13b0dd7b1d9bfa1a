import { pendingApprovals, settleApproval } from '../gate/approvals.ts';
import type { Caller } from '../sessions/caller.ts';
import { runningTurns } from '../sessions/turns.ts';
import type { Core } from './feature.ts';
import { armWake } from './wake.ts';

/** Rejects what forms and tasks wait for, and cancels every turn but those of tasks, which rejects their approvals. */
export async function stopGuarded(core: Core, by: Caller): Promise<void> {
  const { ports, log, runner } = core;
  const guarded = runningTurns(ports.sql).filter(({ state }) => state.caller.guard);
  const cancelled = Promise.all(guarded.map(({ key }) => runner.cancel(key)));
  const others = pendingApprovals(ports.sql).filter(({ turn, caller }) => turn === null || !caller.guard);
  log.commit(
    (commit) => {
      for (const row of others) settleApproval(ports, commit, row, 'rejected', by);
      for (const feature of core.features()) feature.onLock?.(commit);
    },
    { durable: true },
  );
  for (const turn of new Set(others.map((row) => row.turn))) if (turn !== null) runner.run(turn);
  armWake(core);
  await cancelled;
}
