import type {
  ActivityPage,
  ApprovalList,
  FactList,
  InboxPage,
  RunList,
  SessionPage,
} from '../../generated/types.ts';
import type { Rule } from '../../spec/runtime/conformance-rules.ts';
import { editAnswer, editRequest, type Tamper } from './proxy.ts';
import {
  actsAfterRejection,
  actsBeforeApproval,
  each,
  firesAlso,
  ignoresRevision,
  listsApprovalsWhileLocked,
  liveLampsPassForReal,
  overlooks,
  pretends,
  rewrite,
  sharesOneAccount,
  shortened,
  takesUsedCheck,
} from './tampers.ts';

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
  /** The hub lacks the feature too, so `tamper` stands in for it, and without the fault the case is skipped. */
  standsIn?: true;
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
    must: 'The turn must be the last of its session',
    case: 'failures/retry',
    rule: 'response-expected',
    tamper: overlooks('turnRetry', 'last'),
  },
  {
    fault: "a retry of a task's run",
    must: "be no task's run",
    case: 'tasks/not-retryable',
    rule: 'task-limits',
    tamper: overlooks('turnRetry', 'chat'),
  },
  {
    fault: 'a retry of a turn that did not fail',
    must: 'have ended with `error`, `budget` or `interrupt`',
    case: 'failures/retry',
    rule: 'response-expected',
    tamper: overlooks('turnRetry', 'ending'),
  },
  {
    fault: 'a turn continued that is not the last',
    must: 'The turn must be the last of its session',
    case: 'limits/not-continuable',
    rule: 'response-expected',
    tamper: overlooks('turnContinue', 'last'),
  },
  {
    fault: "a task's run continued",
    must: "be no task's run",
    case: 'tasks/not-continuable',
    rule: 'task-limits',
    tamper: overlooks('turnContinue', 'chat'),
  },
  {
    fault: 'a turn continued that reached no limit',
    must: 'have ended with `max_tokens` or `limit_turns`',
    case: 'limits/not-continuable',
    rule: 'response-expected',
    tamper: overlooks('turnContinue', 'ending'),
  },
  {
    fault: 'an event trigger that also fires on the opposite change',
    must: 'What it must change to',
    case: 'routines/on-event',
    rule: 'schedule-fires',
    tamper: firesAlso('hall', true, false),
  },
  {
    fault: 'an event trigger that also fires when its state is set again',
    must: 'What it must change to',
    case: 'routines/on-event',
    rule: 'schedule-fires',
    tamper: firesAlso('hall', true, true),
  },
  {
    fault: 'an event trigger that also fires for another device',
    must: 'What it must change to',
    case: 'routines/on-event',
    rule: 'schedule-fires',
    tamper: firesAlso('desk', false, true),
  },
  {
    fault: 'an event trigger that does not wait for its minutes',
    must: 'How long it must stay so before the trigger fires',
    case: 'routines/on-event',
    rule: 'schedule-fires',
    tamper: rewrite('routineCreate', ',"for_minutes":60', ''),
  },
  {
    fault: 'a simulated lamp whose change passes for that of a real one',
    must: 'Every card and listing must say so',
    case: 'lamp/device-event',
    rule: 'live-change',
    tamper: liveLampsPassForReal,
  },
  {
    fault: "a long input cut short in its approval's event",
    must: "An approval holds its call's whole input",
    case: 'approvals/long-input',
    rule: 'approval-is-exact',
    tamper: each((event) => [event.type === 'approval' ? shortened(event) : event]),
  },
  {
    fault: 'a long input cut short in the list of approvals',
    must: "An approval holds its call's whole input",
    case: 'approvals/long-input',
    rule: 'approval-is-exact',
    tamper: editAnswer<ApprovalList>('approvalList', ({ approvals }) => ({
      approvals: approvals.map(shortened),
    })),
  },
  {
    fault: 'a deleted session that stays',
    case: 'sessions/organize',
    rule: 'session-state',
    tamper: pretends('sessionRemove'),
  },
  {
    fault: 'a locked device that may list approvals',
    case: 'guard/locked',
    rule: 'guard-locks',
    tamper: listsApprovalsWhileLocked,
  },
  {
    fault: 'a passkey check that is taken twice',
    case: 'guard/locked',
    rule: 'guard-check',
    tamper: takesUsedCheck(),
  },
  {
    fault: 'one account for every login',
    case: 'account/apart',
    rule: 'accounts-apart',
    tamper: sharesOneAccount(),
    standsIn: true,
  },
  {
    fault: 'a repeated message that is queued twice',
    case: 'queue/order',
    rule: 'queue-once',
    tamper: editRequest(({ headers }) => headers.delete('Idempotency-Key')),
  },
  {
    fault: 'a chat that begins outside its project',
    case: 'projects/chats',
    rule: 'project-scope',
    tamper: rewrite('turnCreate', '"project"', '"unread"'),
  },
  {
    fault: 'a fact listed without its session',
    case: 'memory/facts',
    rule: 'memory-shows',
    tamper: editAnswer<FactList>('factList', (list) => ({
      ...list,
      facts: list.facts.map((fact) => ({ ...fact, session: undefined })),
    })),
  },
  {
    fault: "a skill's command that loads nothing",
    case: 'skills/saved-and-used',
    rule: 'skill-loads',
    tamper: rewrite('turnCreate', '"/minutes', '"minutes'),
  },
  {
    fault: 'a skill saved over a newer version',
    case: 'skills/saved-and-used',
    rule: 'no-lost-edit',
    tamper: ignoresRevision,
  },
  {
    fault: 'activity without the calls of tier 1',
    case: 'activity/listed',
    rule: 'activity-shows',
    tamper: editAnswer<ActivityPage>('activityList', (page) => ({
      ...page,
      entries: page.entries.filter(({ tier }) => tier !== 1),
    })),
  },
  {
    fault: "this month's spend counted towards another",
    case: 'spending/reply',
    rule: 'spending-adds-up',
    tamper: editRequest(({ url }) => url.searchParams.delete('month')),
  },
];
