import { setTimeout as sleep } from 'node:timers/promises';
import type { StopReason } from 'tau/types';
import { addMessage, messagesOf } from './chats.ts';
import { announce, passGate } from './gate.ts';
import { MAX_OUTPUT_TOKENS, type Message, readReply, type Reply, requestReply } from './model.ts';
import { settings } from './settings.ts';
import { StoredMap } from './store.ts';
import type { Turn } from './turn.ts';

type Tokens = Required<Reply>['usage'];

const MAX_RETRIES = 4;
const MAX_RESTARTS = 3;
const RESUME_WITHIN_MS = 600_000;

const spend = new StoredMap<number>('spend');
const spentUsd = (): number => spend.get('usd') ?? 0;

/** Runs a turn to its `end`, however it goes. */
export async function runTurn(turn: Turn): Promise<void> {
  const stop_reason = await loop(turn).catch((error: unknown): StopReason => {
    if (turn.stop.signal.aborted) return 'cancelled';
    const cause = (error as Error).message.replaceAll(settings.key, '…');
    turn.emit({ type: 'error', message: `The model failed (${cause}). Try again.` });
    return 'error';
  });
  turn.emit({ type: 'end', stop_reason, usage: turn.state.usage });
}

/** Takes up a turn that a restart cut off. A reply that was half written is made again. */
export function resumeTurn(turn: Turn): void {
  const { replyFrom, restarts } = turn.state;
  if (replyFrom !== undefined) {
    if (restarts + 1 >= MAX_RESTARTS || Date.now() - Date.parse(turn.lastEventAt) > RESUME_WITHIN_MS) {
      turn.emit({ type: 'notice', text: 'A restart cut this reply off.' });
      turn.emit({ type: 'end', stop_reason: 'interrupt' });
      return;
    }
    turn.update({ restarts: restarts + 1 });
    turn.emit({ type: 'notice', text: '', discard_from: replyFrom });
  }
  void runTurn(turn);
}

/** Each round looks at what is stored, so a turn goes on from wherever it was. */
async function loop(turn: Turn): Promise<StopReason> {
  const stopWith = (reason: StopReason, text: string): StopReason => {
    turn.emit({ type: 'notice', text });
    return reason;
  };
  for (;;) {
    await answerCalls(turn);
    turn.stop.signal.throwIfAborted();
    const messages = messagesOf(turn.state.session);
    if (messages.at(-1)?.role === 'assistant') return 'end_turn';
    if (turn.state.modelCalls >= settings.max_turns)
      return stopWith('limit_turns', `The turn reached its limit of ${settings.max_turns} model calls.`);

    // The worst case is a token for each byte sent, and the longest reply.
    const worst = {
      prompt_tokens: Buffer.byteLength(JSON.stringify(messages)),
      completion_tokens: MAX_OUTPUT_TOKENS,
    };
    if (spentUsd() + costUsd(worst) > settings.budget_usd) return stopWith('budget', 'The budget is spent.');

    const { calls, cutOff } = await ask(turn, messages, worst);
    if (cutOff) return stopWith('max_tokens', 'The reply reached its length limit.');
    if (calls.length === 0) return 'end_turn';
  }
}

/** Gives a result to each call of the last reply that has none yet. */
async function answerCalls(turn: Turn): Promise<void> {
  const { session } = turn.state;
  const messages = messagesOf(session);
  const replyAt = messages.findLastIndex(({ role }) => role !== 'tool');
  const reply = messages[replyAt];
  const calls = reply?.role === 'assistant' ? reply.calls : [];
  const open = calls.slice(messages.length - replyAt - 1);
  for (const call of open) announce(turn, call);
  for (const call of open) {
    const content = await passGate(turn, call, calls.indexOf(call));
    addMessage(session, { role: 'tool', tool_call_id: call.id, content });
  }
}

/** One model call. It is charged at its worst until the model reports less, and its text is kept even if it fails. */
async function ask(turn: Turn, messages: Message[], worst: Tokens): Promise<Reply> {
  const said: Message = { role: 'assistant', content: '', calls: [] };
  const { usage: total, modelCalls, session } = turn.state;
  spend.set('usd', spentUsd() + costUsd(worst));
  turn.update({ replyFrom: turn.events.length });
  try {
    const reply = await readReply(await requestPatiently(turn, messages), (type, delta) => {
      if (type === 'text') said.content += delta;
      turn.emit({ type, delta });
    });
    const usage = reply.usage ?? worst;
    spend.set('usd', spentUsd() + costUsd(usage) - costUsd(worst));
    total.input_tokens += usage.prompt_tokens;
    total.output_tokens += usage.completion_tokens;
    total.usd += costUsd(usage);
    if (!reply.cutOff) said.calls = reply.calls;
    return reply;
  } finally {
    turn.update({ replyFrom: undefined, modelCalls: modelCalls + 1 });
    if (said.content || said.calls.length > 0) addMessage(session, said);
  }
}

async function requestPatiently(turn: Turn, messages: Message[]): Promise<Response> {
  const { signal } = turn.stop;
  for (let retries = 0; ; retries++) {
    const response = await requestReply(messages, signal);
    if ((response.status !== 429 && response.status < 500) || retries === MAX_RETRIES) return response;
    await response.body?.cancel();
    const asked = Number.parseFloat(response.headers.get('Retry-After') ?? '');
    const delay_seconds = asked >= 0 ? asked : 2 ** retries;
    turn.emit({ type: 'throttled', delay_seconds });
    await sleep(delay_seconds * 1000, undefined, { signal });
  }
}

function costUsd({ prompt_tokens, completion_tokens }: Tokens): number {
  return (prompt_tokens * settings.price.input + completion_tokens * settings.price.output) / 1_000_000;
}
