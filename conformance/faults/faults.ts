import type { OperationId } from '../../spec/runtime/handler.ts';
import { readNdjson } from '../../spec/runtime/ndjson.ts';
import type { InboxPage, RunList, SessionPage, TurnEvent } from '../../generated/types.ts';
import type { Rule } from '../../spec/runtime/conformance-rules.ts';
import { editAnswer, editEvents, editRequest, type Passing, type Tamper } from './proxy.ts';

/** A fault in a feature that the example backend lacks, so a proxy plants it in front of a hub. */
export interface Fault {
  fault: string;
  /** The words of the reference that it breaks. */
  must?: string;
  /** A case that must catch it. */
  case: string;
  /** The rule that the failure must name. */
  rule: Rule;
  tamper: Tamper;
}

const each = (edit: (event: TurnEvent) => object[]): Tamper => editEvents(() => edit);

/** Approves a call for the owner, and returns once it has run. */
async function approveUnasked({ call }: Passing, turn: string, request: string): Promise<void> {
  await call(`/api/approvals/${request}`, { decision: 'approved' });
  const { body } = await call(`/api/turns/${turn}`);
  if (!body) return;
  for await (const event of readNdjson<TurnEvent>(body)) if (event.type === 'tool_result') return;
}

/** The events stay in good order. Only the world shows that the action came first. */
const actsBeforeApproval = editEvents(() => {
  let turn = '';
  return async (event, passing) => {
    if (event.type === 'turn') turn = event.turn;
    if (event.type === 'approval') await approveUnasked(passing, turn, event.request);
    return [event];
  };
});

const reportsRejection = each((event) => {
  if (event.type === 'approval_decided') return [{ ...event, decision: 'rejected' }];
  const wasAsked = event.type === 'tool_result' && event.approval === 'approved';
  return [wasAsked ? { ...event, status: 'rejected', approval: 'rejected' } : event];
});

/** The events tell of a rejection. Only the world shows that the action ran. */
const actsAfterRejection: Tamper = (passing) => {
  if (passing.operation === 'approvalDecide') passing.body = JSON.stringify({ decision: 'approved' });
  return reportsRejection(passing);
};

/** Says that it is done, and does nothing. */
function pretends(operation: OperationId): Tamper {
  return (passing) =>
    passing.operation === operation
      ? Promise.resolve(new Response(null, { status: 204 }))
      : passing.forward();
}

/** Takes up any turn, also one that it should refuse. */
function neverRefuses(operation: OperationId): Tamper {
  return async (passing) => {
    const response = await passing.forward();
    if (passing.operation !== operation || response.status !== 409) return response;
    return passing.call(passing.url.pathname.replace(/\/\w+$/, ''));
  };
}

function rewrite(operation: OperationId, text: string, replacement: string): Tamper {
  return editRequest((passing) => {
    if (passing.operation === operation) passing.body = passing.body?.replace(text, replacement);
  });
}

export const faults: Fault[] = [
  {
    fault: "a sub-tau's words kept as tau's own",
    case: 'subs/ask',
    rule: 'history-fold',
    tamper: editAnswer<SessionPage>('sessionView', (page) => ({
      ...page,
      blocks: page.blocks.map((block) => ({ ...block, sub: undefined, parent: undefined })),
    })),
  },
  {
    fault: 'a sub-tau created before its approval',
    case: 'approvals/approved',
    rule: 'approval-before-effect',
    tamper: actsBeforeApproval,
  },
  {
    fault: 'a sub-tau created after a rejection',
    case: 'approvals/rejected',
    rule: 'refusal-no-effect',
    tamper: actsAfterRejection,
  },
  {
    fault: 'a waiting approval that is not listed',
    case: 'approvals/approved',
    rule: 'approval-listed',
    tamper: editAnswer('approvalList', () => ({ approvals: [] })),
  },
  {
    fault: "a trigger's time zone ignored",
    case: 'triggers/clock-changes',
    rule: 'trigger-times',
    tamper: rewrite('triggerPreview', 'Europe/Berlin', 'Etc/GMT-1'),
  },
  {
    fault: 'a pause that is not kept',
    case: 'routines/pause',
    rule: 'schedule-state',
    tamper: rewrite('routineUpdate', '"paused":true', '"paused":false'),
  },
  {
    fault: 'a task given a tool that it did not list',
    case: 'tasks/run-now',
    rule: 'task-limits',
    tamper: rewrite('taskCreate', '"prompt"', '"tools":["current_time"],"prompt"'),
  },
  {
    fault: 'a run missing from its history',
    case: 'routines/run-now',
    rule: 'schedule-fires',
    tamper: editAnswer<RunList>('routineRuns', () => ({ runs: [] })),
  },
  {
    fault: 'an unread count that is wrong',
    case: 'inbox/read-and-delete',
    rule: 'inbox-tells',
    tamper: editAnswer<InboxPage>('inboxList', (page) => ({ ...page, unread: 0 })),
  },
  {
    fault: "a sub-tau's events that do not name it",
    must: "A sub-tau's events carry `sub` and `parent`",
    case: 'subs/ask',
    rule: 'events-match',
    tamper: each((event) => [{ ...event, sub: undefined, parent: undefined }]),
  },
  {
    fault: 'a deleted fact that stays in its step',
    must: "then have `…` in the fact's place",
    case: 'memory/deleted',
    rule: 'memory-erases',
    tamper: pretends('factRemove'),
  },
  {
    fault: 'a retry of a turn that is not the last',
    must: 'The turn must be the last of its session, and have ended',
    case: 'failures/retry',
    rule: 'response-expected',
    tamper: neverRefuses('turnRetry'),
  },
  {
    fault: 'a turn continued that reached no limit',
    must: "The turn must be the last of its session, be no task's run",
    case: 'limits/not-continuable',
    rule: 'response-expected',
    tamper: neverRefuses('turnContinue'),
  },
  {
    fault: 'a deleted session that stays',
    case: 'sessions/organize',
    rule: 'session-state',
    tamper: pretends('sessionRemove'),
  },
];
