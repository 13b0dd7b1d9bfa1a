import { problem, type ProblemReply } from '../../../generated/server.ts';
import type { Approval, ToolArguments } from '../../../generated/types.ts';
import type { Core } from '../core.ts';
import type { CallResult, Passage } from '../gate/call.ts';
import type { Caller } from '../gate/caller.ts';
import { armWake } from '../turns/wake.ts';

/** Takes a form's call through the gate. One that needs approval runs when it is given. */
export async function submitForm(
  core: Core,
  tool: string,
  input: ToolArguments,
  caller: Caller,
): Promise<Passage> {
  const call = { key: `form/${crypto.randomUUID()}`, tool, input, caller };
  const passage = await core.gate.pass(call, new AbortController().signal);
  armWake(core);
  return passage;
}

/** Why a call failed, for an owner who has no model to explain it. */
export function causeOf({ cause, summary }: CallResult): string {
  return cause ?? summary;
}

/** The answer to a form whose call is tier 2, so that a result at once can only be a refusal. */
export function approvalOrRefusal(
  passage: Passage,
): { status: 202; body: { approval: Approval } } | ProblemReply<409> {
  return 'approval' in passage
    ? { status: 202, body: passage }
    : problem(409, 'action_failed', causeOf(passage.result));
}
