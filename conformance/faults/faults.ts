import type { OperationId } from '../../spec/runtime/handler.ts';
import { readNdjson } from '../../spec/runtime/ndjson.ts';
import type {
  ActivityPage,
  Approval,
  ApprovalList,
  Capabilities,
  DeviceList,
  FactList,
  InboxPage,
  RoutineList,
  RunList,
  SessionPage,
  Skill,
  TurnEvent,
} from '../../generated/types.ts';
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
  /** The hub lacks the feature too, so `tamper` stands in for it, and without the fault the case is skipped. */
  standsIn?: true;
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

const ENDINGS = { turnRetry: ['error', 'budget', 'interrupt'], turnContinue: ['max_tokens', 'limit_turns'] };

/** Takes up a turn that fails only this one of the three conditions. */
function overlooks(operation: keyof typeof ENDINGS, condition: 'last' | 'chat' | 'ending'): Tamper {
  /** By session. A task's run does not begin through the proxy, so it is not here. */
  const lastTurns = new Map<string, string>();
  const forward = editEvents(() => (event, passing) => {
    if (event.type === 'turn' && passing.operation !== 'turnAttach') lastTurns.set(event.session, event.turn);
    return [event];
  });
  return async (passing) => {
    const response = await forward(passing);
    if (passing.operation !== operation || response.status !== 409) return response;
    const replay = await (await passing.call(passing.url.pathname.replace(/\/\w+$/, ''))).text();
    const events = replay
      .trim()
      .split(/\n+/)
      .map((line) => JSON.parse(line) as TurnEvent);
    const [first, end] = [events[0], events.at(-1)];
    if (first?.type !== 'turn' || end?.type !== 'end') return response;
    const holds = {
      last: (lastTurns.get(first.session) ?? first.turn) === first.turn,
      chat: lastTurns.has(first.session),
      ending: ENDINGS[operation].includes(end.stop_reason),
      [condition]: true,
    };
    if (!Object.values(holds).every(Boolean)) return response;
    return new Response(replay, { headers: { 'Content-Type': 'application/x-ndjson' } });
  };
}

/** Also runs the reminders that wait for the hall lamp to come on, when a lamp is switched from `was` to `on`. */
function firesAlso(lamp: string, was: boolean, on: boolean): Tamper {
  const forward = editAnswer<RunList>('routineRuns', ({ runs }) => ({
    runs: runs.map((run) => ({ ...run, cause: 'event' })),
  }));
  return async (passing) => {
    const { operation, url, body, call } = passing;
    if (operation !== 'deviceSwitch' || !url.pathname.includes(lamp) || body !== JSON.stringify({ on }))
      return forward(passing);
    const { devices } = (await (await call('/api/devices')).json()) as DeviceList;
    const { routines } = (await (await call('/api/routines')).json()) as RoutineList;
    if (devices.some(({ name, state }) => name === lamp && state.on === was))
      for (const { id, tool, trigger } of routines)
        if (tool === 'notify' && !('for_minutes' in trigger)) await call(`/api/routines/${id}/run`, {});
    return forward(passing);
  };
}

const liveLampsPassForReal: Tamper = async (passing) => {
  const response = await passing.forward();
  if (passing.operation !== 'liveFollow' || !response.body) return response;
  const unmark = new TransformStream<string, string>({
    transform: (text, out) => out.enqueue(text.replaceAll('"simulated":true', '"simulated":false')),
  });
  const body = response.body.pipeThrough(new TextDecoderStream()).pipeThrough(unmark);
  return new Response(body.pipeThrough(new TextEncoderStream()), {
    headers: { 'Content-Type': 'application/x-ndjson' },
  });
};

function shortened<Asked extends Pick<Approval, 'input'>>(asked: Asked): Asked {
  return { ...asked, input: { ...asked.input, persona: String(asked.input.persona).slice(0, 16_384) } };
}

function rewrite(operation: OperationId, text: string, replacement: string): Tamper {
  return editRequest((passing) => {
    if (passing.operation === operation) passing.body = passing.body?.replace(text, replacement);
  });
}

/** Saves a skill over whatever version there is. */
const ignoresRevision: Tamper = async (passing) => {
  if (passing.operation === 'skillReplace') {
    const { revision } = (await (await passing.call(passing.url.pathname)).json()) as Skill;
    passing.body = JSON.stringify({ ...(JSON.parse(passing.body ?? '') as object), revision });
  }
  return passing.forward();
};

/** Gives the hub a development sign-in, at which every login gets the owner's cookie. */
function sharesOneAccount(): Tamper {
  let cookie = '';
  const forward = editAnswer<Capabilities>('capabilitiesView', (capabilities) => ({
    ...capabilities,
    features: [...capabilities.features, 'accounts'],
  }));
  return async (passing) => {
    cookie = passing.headers.get('Cookie') ?? cookie;
    if (passing.operation === 'signInView') return Response.json({ github: false, development: true });
    if (passing.operation !== 'signInDevelopment') return forward(passing);
    const headers = { 'Set-Cookie': `${cookie}; Path=/; HttpOnly; SameSite=Strict` };
    return Response.json({ handle: 'other' }, { headers });
  };
}

const listsApprovalsWhileLocked: Tamper = async ({ operation, forward }) => {
  const response = await forward();
  return operation === 'approvalList' && response.status === 423
    ? Response.json({ approvals: [] })
    : response;
};

/** A check that has unlocked once gets the same answer again. */
function takesUsedCheck(): Tamper {
  const answers = new Map<string | undefined, object>();
  return async ({ operation, body, forward }) => {
    if (answers.has(body)) return Response.json(answers.get(body));
    const response = await forward();
    if (operation === 'guardUnlock' && response.ok)
      answers.set(body, (await response.clone().json()) as object);
    return response;
  };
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
