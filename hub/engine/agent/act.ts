import type { Core } from '../core.ts';
import type { Call, CallResult } from '../gate/call.ts';
import { parseInput } from '../gate/inspect.ts';
import type { Ports } from '../ports.ts';
import type { ToolCallPart } from '../sessions/parts.ts';
import { markOutsideText, publishSession, readSession, toSession } from '../sessions/store.ts';
import { appendMessage, readMessage } from '../sessions/transcript.ts';
import type { Commit } from '../turns/log.ts';
import { type ActStep, FIRST_ASK, type Frame, type RunningTurn } from '../turns/state.ts';
import { saveState } from '../turns/store.ts';
import { promptOf } from './prefixes.ts';
import { subFrame } from './sub-frame.ts';

/** Takes the next tool call through the gate, and stores its result if it has one. */
export async function act(
  core: Core,
  turn: RunningTurn,
  frame: Frame,
  step: ActStep,
  signal: AbortSignal,
): Promise<'waiting' | 'done'> {
  const { ports, log, gate } = core;
  const { part, id } = currentCall(ports, step);
  const passage = await gate.pass(
    {
      key: currentCallKey(turn, step),
      tool: part.tool,
      input: parseInput(part.input),
      caller: turn.state.caller,
      from: originOfCall(ports, turn, frame, id),
    },
    signal,
  );
  if ('approval' in passage) return 'waiting';
  const { result } = passage;
  log.commit((commit) => {
    if (result.delegation) turn.state.frames.push(subFrame(ports, turn, id, result.delegation));
    else recordResult(core, commit, turn, frame, result);
    saveState(ports, turn);
  });
  return 'done';
}

/** Gives a result to each call that has none, because a provider refuses a history with a call left open. */
export function abandonCalls(core: Core, commit: Commit, turn: RunningTurn, frame: Frame): void {
  while (frame.step.kind === 'act') {
    const result = core.gate.abandon(commit, currentCallKey(turn, frame.step));
    recordResult(core, commit, turn, frame, result);
  }
}

export function currentCallKey(turn: RunningTurn, step: ActStep): string {
  return `${turn.id}/${step.reply}/${step.done}`;
}

export function originOfCall(ports: Ports, turn: RunningTurn, frame: Frame, id: string): Call['from'] {
  const offered = promptOf(ports, turn, frame).tools.map((tool) => tool.name);
  return { turn, id, origin: frame.origin, offered };
}

function currentCall({ sql }: Ports, step: ActStep): { part: ToolCallPart; id: string } {
  const part = readMessage(sql, step.reply).parts.filter((candidate) => candidate.type === 'tool_call')[
    step.done
  ];
  const id = step.callIds[step.done];
  if (!part || id === undefined) throw new Error(`The message ${step.reply} has no call ${step.done}.`);
  return { part, id };
}

/** Stores the result of the frame's current call, and moves on. */
export function recordResult(
  { ports }: Core,
  commit: Commit,
  turn: RunningTurn,
  frame: Frame,
  { status, text, summary, approval, durationMs, usage, widget, cards, files, outsideText }: CallResult,
): void {
  const { step } = frame;
  if (step.kind !== 'act') throw new Error(`No call of the turn ${turn.id} waits for a result.`);
  const { part, id } = currentCall(ports, step);
  const { tool } = part;
  if (outsideText && markOutsideText(ports.sql, turn.session))
    publishSession(ports.sql, commit, turn.session);
  if (widget) {
    const { outside_text } = toSession(readSession(ports.sql, turn.session));
    commit.emit(turn.key, { type: 'widget', id, ...widget, outside_text, ...frame.origin });
  }
  commit.emit(turn.key, {
    type: 'tool_result',
    id,
    tool,
    status,
    summary,
    approval,
    duration_ms: durationMs,
    usage,
    cards,
    files,
    ...frame.origin,
  });
  frame.head = appendMessage(ports.sql, turn.session, {
    parent: frame.head,
    role: 'tool',
    parts: [{ type: 'tool_result', id: part.id, tool, status, text, files }],
  });
  const done = step.done + 1;
  frame.step = done < step.callIds.length ? { ...step, done } : FIRST_ASK;
}
