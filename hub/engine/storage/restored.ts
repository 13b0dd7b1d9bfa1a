import type { Language } from '../../../generated/types.ts';
import type { Core } from '../core.ts';
import { recordAction } from '../gate/actions.ts';
import { pendingApprovals, settleApproval } from '../gate/approvals.ts';
import { fixedResult } from '../gate/results.ts';
import { claimDue, recordTry } from '../schedule/inbox/deliveries.ts';
import { dueRows, saveRow } from '../schedule/store.ts';
import { settleOverdue } from '../schedule/tick.ts';
import { finishTurn } from '../turns/finish.ts';
import type { Commit } from '../turns/log.ts';
import { loadRunningTurn, runningTurnKeys } from '../turns/store.ts';

const messages: Record<Language, Record<'turn' | 'slot' | 'delivery', string>> = {
  en: {
    turn: 'tau was restored from a backup that was made during this reply. What it was about to do may have been done since.',
    slot: 'tau was restored from a backup made before that time, so it may have run.',
    delivery: 'tau was restored from a backup, and this may have been sent since.',
  },
  tr: {
    turn: 'tau, bu yanıt sürerken alınmış bir yedekten geri yüklendi. Yapmak üzere olduğu şey sonradan yapılmış olabilir.',
    slot: 'tau o andan önce alınmış bir yedekten geri yüklendi; bu yüzden çalışmış olabilir.',
    delivery: 'tau bir yedekten geri yüklendi; bu ileti sonradan gönderilmiş olabilir.',
  },
};

/** Ends all that a backup caught under way. It went on after the backup, so taking it up could do it twice. */
export function settleRestored(core: Core): void {
  const { ports, log, gate } = core;
  const { sql, clock } = ports;
  const { language } = ports.settings();
  const say = messages[language];
  const settle = (commit: Commit): void => {
    for (const { key } of claimDue(sql, Number.MAX_SAFE_INTEGER, clock.now()))
      recordTry(sql, key, { error: say.delivery });
    for (const key of runningTurnKeys(sql)) {
      const turn = loadRunningTurn(sql, key);
      if (turn) finishTurn(core, commit, turn, { reason: 'interrupt', text: say.turn });
    }
    for (const row of pendingApprovals(sql)) settleApproval(ports, commit, row, 'timeout');
    for (const { call: key, approval, caller } of gate.formsToResume()) {
      const call = { key, tool: approval.tool, input: approval.input, caller };
      recordAction(ports, call, approval, fixedResult('unknown', language, 'approved'));
    }
    for (const row of dueRows(sql, clock.now())) saveRow(sql, settleOverdue(core, commit, row, say.slot));
  };
  log.commit(settle, { durable: true });
}
