import type { StopReason } from '../../../generated/types.ts';
import { abandonCalls, recordResult } from '../agent/act.ts';
import { abandonReply } from '../agent/reply.ts';
import { costSince } from '../agent/sub-frame.ts';
import type { Core } from '../core.ts';
import type { CallResult } from '../gate/call.ts';
import { fixedResult, toolResult } from '../gate/results.ts';
import { turnUsage } from '../models/spend.ts';
import { finishRun } from '../schedule/tasks/outcome.ts';
import { indexTurn } from '../sessions/search.ts';
import { publishSession, touchSession } from '../sessions/store.ts';
import { readMessage, textOf } from '../sessions/transcript.ts';
import type { Commit } from './log.ts';
import { type RunningTurn, topFrame } from './state.ts';
import { markEnded, saveState } from './store.ts';

export interface Ending {
  reason: StopReason;
  /** What the owner is told. It stays in the history, which the `end` event does not. */
  text?: string;
}

/** A sub-tau that ends for one of these reasons has something to tell tau. The others are limits of the whole turn. */
const SUB_ENDINGS: StopReason[] = ['end_turn', 'max_tokens', 'error', 'budget'];

/** Ends the agent at work. A sub-tau's answer or failure becomes the result of `ask_sub`, and tau goes on. */
export function finishFrame(core: Core, commit: Commit, turn: RunningTurn, ending: Ending): void {
  if (turn.state.frames.length === 1 || !SUB_ENDINGS.includes(ending.reason)) {
    finishTurn(core, commit, turn, ending);
    return;
  }
  leaveSub(core, commit, turn, (answer) => {
    const text = [answer, ending.text && `[${ending.text}]`].filter(Boolean).join('\n\n');
    const status = ending.reason === 'end_turn' ? 'ok' : 'error';
    return toolResult(status, { text: text || 'The sub-tau finished without a word.', summary: ending.text });
  });
  saveState(core.ports, turn);
}

/** Ends a turn from any step: its text is kept, and every call that it announced gets a result. */
export function finishTurn(core: Core, commit: Commit, turn: RunningTurn, ending: Ending): void {
  const { reason, text } = ending;
  const { sql, clock } = core.ports;
  while (turn.state.frames.length > 1) {
    leaveSub(core, commit, turn, () => fixedResult('subStopped', core.ports.settings().language));
  }
  abandonStep(core, commit, turn);
  if (text)
    commit.emit(turn.key, reason === 'error' ? { type: 'error', message: text } : { type: 'notice', text });
  const { context } = turn.state.frames[0];
  commit.emit(turn.key, { type: 'end', stop_reason: reason, context, usage: turnUsage(sql, turn.key) });
  markEnded(sql, turn, reason);
  commit.note('turn_ended', { turn: turn.id, stop_reason: reason });
  indexTurn(sql, turn.key);

  const answered = readMessage(sql, turn.state.frames[0].head).role !== 'user';
  touchSession(sql, turn.session, { turn: turn.key, newMessages: answered ? 1 : 0, nowMs: clock.now() });
  publishSession(sql, commit, turn.session);
  const { headless } = turn.state;
  if (headless) finishRun(core, commit, turn, headless.run, ending);
  else if (!core.log.isFollowed(turn.key)) core.notifier.endedUnseen(turn.key);
}

function abandonStep(core: Core, commit: Commit, turn: RunningTurn): void {
  const frame = topFrame(turn);
  abandonReply(core, commit, turn, frame, { keepText: true });
  abandonCalls(core, commit, turn, frame);
}

function leaveSub(
  core: Core,
  commit: Commit,
  turn: RunningTurn,
  resultOf: (answer: string) => CallResult,
): void {
  const { sql } = core.ports;
  abandonStep(core, commit, turn);
  const { head, asked } = topFrame(turn);
  turn.state.frames.pop();
  const last = readMessage(sql, head);
  const result = resultOf(last.role === 'assistant' ? textOf(last) : '');
  const cost = asked && costSince(core.ports, turn, asked);
  recordResult(core, commit, turn, topFrame(turn), { ...result, ...cost });
}
