import { type BranchesHandlers, problem, type ProblemReply } from '../../../generated/server.ts';
import type { BranchRequest } from '../../../generated/types.ts';
import { busy, createLauncher, EMPTY_MESSAGE, NO_SUCH_TURN, type Stream } from '../api/launch.ts';
import type { Core } from '../core.ts';
import type { Caller } from '../gate/caller.ts';
import { filesOf } from '../sessions/parts.ts';
import { publishSession, readSession } from '../sessions/store.ts';
import { readMessage } from '../sessions/transcript.ts';
import { refuseDirectChat } from '../tools/subs/direct.ts';
import type { TurnRunner } from '../turns/runner.ts';
import { branchTurn, isRun } from '../turns/start.ts';
import { findTurn } from '../turns/store.ts';
import { askedTurn, branchHolds, newestEnd } from './tree.ts';

const TASK_RUN = problem(
  409,
  'task_run',
  "A task's run cannot be edited or regenerated. Edit the task, or run it now.",
);

export function branchHandlers(core: Core, runner: TurnRunner): BranchesHandlers<Caller> {
  const { ports, log } = core;
  const { sql } = ports;
  const { repeated, launch } = createLauncher(core, runner);

  function branch(
    id: string,
    { text, role }: BranchRequest & { text?: string },
    sender: { caller: Caller; idempotencyKey?: string },
  ): Stream | ProblemReply<400> | ProblemReply<404> | ProblemReply<409> | ProblemReply<429> {
    const earlier = repeated(sender.idempotencyKey);
    if (earlier) return earlier;
    const found = findTurn(sql, id);
    if (!found) return NO_SUCH_TURN;
    const turn = askedTurn(sql, found);
    const session = readSession(sql, turn.session);
    if (isRun(turn, session)) return TASK_RUN;
    if (text?.trim() === '' && filesOf(readMessage(sql, turn.message)).length === 0) return EMPTY_MESSAGE;
    // Elsewhere such a role falls back to brain, which is not the model that the owner picked.
    if (role && !ports.settings().models.roles?.[role])
      return problem(409, 'no_such_model', `No model is set up for the role ${role}. Choose another.`);
    const refusal = session.sub !== null && refuseDirectChat(ports, session.sub, { isNew: false });
    if (refusal) return refusal;
    return launch(session, () => branchTurn(core, turn, text, { ...sender, role }));
  }

  return {
    branchEdit: ({ path, header, body: { text, role } }, caller) =>
      branch(path.id, { text, role }, { caller, idempotencyKey: header['Idempotency-Key'] }),

    branchRegenerate: ({ path, header, body: { role } }, caller) =>
      branch(path.id, { role }, { caller, idempotencyKey: header['Idempotency-Key'] }),

    branchChoose({ path }) {
      const turn = findTurn(sql, path.id);
      if (!turn) return NO_SUCH_TURN;
      const session = readSession(sql, turn.session);
      if (session.last_turn !== null && branchHolds(sql, session.last_turn, turn.key)) return { status: 204 };
      const refusal = busy(sql, session);
      if (refusal) return refusal;
      log.commit((commit) => {
        const choose = 'UPDATE sessions SET last_turn = ?, switched_at = ? WHERE id = ?';
        sql.exec(choose, newestEnd(sql, turn), ports.clock.now(), session.id);
        publishSession(sql, commit, session.id);
      });
      return { status: 204 };
    },
  };
}
