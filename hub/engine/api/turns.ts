import { problem, type TurnsHandlers } from '../../../generated/server.ts';
import type { Core } from '../core.ts';
import { chooseUploads } from '../files/attach.ts';
import type { Caller } from '../gate/caller.ts';
import { findSession, readSession } from '../sessions/store.ts';
import { refuseDirectChat } from '../tools/subs/direct.ts';
import type { TurnRunner } from '../turns/runner.ts';
import { isRetryable, retryTurn, startTurn } from '../turns/start.ts';
import { findTurn } from '../turns/store.ts';
import { createLauncher, EMPTY_MESSAGE, NO_SUCH_TURN } from './launch.ts';
import { NO_SUCH_SESSION } from './sessions.ts';

const OTHER_SUB = problem(
  400,
  'other_sub',
  'A session keeps whom it began with. Leave out sub, or leave out session to begin a new one.',
);

export function turnHandlers(core: Core, runner: TurnRunner): TurnsHandlers<Caller> {
  const { sql } = core.ports;
  const { stream, repeated, launch } = createLauncher(core, runner);

  return {
    turnCreate({ body, header }, caller) {
      const idempotencyKey = header['Idempotency-Key'];
      const earlier = repeated(idempotencyKey);
      if (earlier) return earlier;
      if (body.text.trim() === '' && !body.attachments?.length) return EMPTY_MESSAGE;
      const session = body.session === undefined ? undefined : findSession(sql, body.session);
      if (body.session !== undefined && !session) return NO_SUCH_SESSION;
      if (session && body.sub !== undefined && body.sub !== session.sub) return OTHER_SUB;
      const sub = session?.sub ?? body.sub;
      const refusal = sub !== undefined && refuseDirectChat(core.ports, sub, { isNew: !session });
      if (refusal) return refusal;
      const files = chooseUploads(core.ports, body.attachments, sub);
      if ('status' in files) return files;
      return launch(session, () =>
        startTurn(core, body.text, session, { caller, idempotencyKey, sub, files }),
      );
    },

    turnRetry({ path, header }, caller) {
      const idempotencyKey = header['Idempotency-Key'];
      const earlier = repeated(idempotencyKey);
      if (earlier) return earlier;
      const turn = findTurn(sql, path.id);
      if (!turn) return NO_SUCH_TURN;
      const session = readSession(sql, turn.session);
      if (!isRetryable(turn, session)) {
        return problem(
          409,
          'not_retryable',
          'Only a failed turn that is the last of its session can be retried. To repeat a task, run it now.',
        );
      }
      const refusal = session.sub !== null && refuseDirectChat(core.ports, session.sub, { isNew: false });
      if (refusal) return refusal;
      return launch(session, () => retryTurn(core, turn, { caller, idempotencyKey }));
    },

    turnAttach({ path, query }) {
      const turn = findTurn(sql, path.id);
      return turn ? stream(turn.key, query.after) : NO_SUCH_TURN;
    },

    async turnCancel({ path }) {
      const turn = findTurn(sql, path.id);
      if (!turn) return NO_SUCH_TURN;
      await runner.cancel(turn.key);
      return { status: 204 };
    },
  };
}
