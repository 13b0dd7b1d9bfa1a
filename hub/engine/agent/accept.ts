import type { Core } from '../core.ts';
import { inspectCall, parseInput } from '../gate/inspect.ts';
import { messages } from '../messages.ts';
import { inputTokensOf } from '../models/charge.ts';
import type { ModelReply } from '../models/model.ts';
import type { ToolCallPart } from '../sessions/parts.ts';
import { readMessage, textOf } from '../sessions/transcript.ts';
import { startOf } from '../text.ts';
import { unusedCallId } from '../turns/events.ts';
import { type Ending, finishFrame } from '../turns/finish.ts';
import type { Commit } from '../turns/log.ts';
import { FIRST_ASK, type Frame, type RunningTurn } from '../turns/state.ts';
import { saveState } from '../turns/store.ts';
import { originOfCall } from './act.ts';
import { storeReply } from './reply.ts';

/** A longer input is not repeated in `tool_input`: the widget or the approval that follows has all of it. */
const MAX_EVENT_INPUT_LENGTH = 8192;
const PREVIEW_LENGTH = 1000;

/** Stores a whole reply, and moves on to its tool calls or to the end of its frame. */
export function acceptReply(
  core: Core,
  commit: Commit,
  turn: RunningTurn,
  frame: Frame,
  { reply, announced }: { reply: ModelReply; announced: Map<string, string> },
): void {
  const { ports } = core;
  const { parts, usage, finish } = reply;
  const calls = parts.filter((part) => part.type === 'tool_call');
  turn.state.modelCalls += 1;
  // Providers refuse a history that holds an empty reply.
  if (calls.length > 0 || textOf(reply).trim() !== '') {
    storeReply(ports, turn, frame, {
      parts,
      contextTokens: usage?.output && inputTokensOf(usage) > 0 ? inputTokensOf(usage) + usage.output : null,
    });
  }
  const callIds = calls.map((call) => announceCall(core, commit, turn, frame, call, announced.get(call.id)));
  frame.step = calls.length > 0 ? { kind: 'act', reply: frame.head, callIds, done: 0 } : FIRST_ASK;

  // The calls of a reply that was cut short are not what the model meant to do in full, so none of them runs.
  if (calls.length > 0 && finish === 'stop') saveState(ports, turn);
  else finishFrame(core, commit, turn, endingOf(core, frame, reply));
}

function endingOf({ ports }: Core, frame: Frame, { finish }: ModelReply): Ending {
  const words = messages[ports.settings().language];
  if (finish === 'length') return { reason: 'max_tokens', text: words.maxTokens };
  if (finish === 'refusal') return { reason: 'end_turn', text: words.refusal };
  // Silence is an answer after a tool has shown its result, but not to the owner's own message.
  const unanswered = readMessage(ports.sql, frame.head).role === 'user';
  return unanswered ? { reason: 'error', text: words.emptyReply } : { reason: 'end_turn' };
}

/** Emits what clients have not yet heard of a call, and returns its id in events. */
function announceCall(
  { ports }: Core,
  commit: Commit,
  turn: RunningTurn,
  frame: Frame,
  { id: providerId, tool, input: written }: ToolCallPart,
  announcedId: string | undefined,
): string {
  const input = parseInput(written);
  if (announcedId !== undefined) {
    const truncated = written.length > MAX_EVENT_INPUT_LENGTH;
    const shown =
      input && !truncated ? { input } : { input: null, preview: startOf(written, PREVIEW_LENGTH) };
    commit.emit(turn.key, {
      type: 'tool_input',
      id: announcedId,
      tool,
      ...shown,
      truncated,
      ...frame.origin,
    });
    return announcedId;
  }
  const id = unusedCallId(ports.sql, turn.key, providerId);
  const inspected = inspectCall(ports, { tool, input, from: originOfCall(ports, turn, frame, id) });
  const effect = 'effect' in inspected ? inspected.effect : undefined;
  commit.emit(turn.key, {
    type: 'tool_use',
    id,
    tool,
    tier: inspected.tier,
    input: input ?? {},
    effect,
    ...frame.origin,
  });
  return id;
}
