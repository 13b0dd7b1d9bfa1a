import { configDefaults } from '../../../generated/config-defaults.ts';
import { FULL_SHARE } from '../compaction/cut.ts';
import { readRemembered, type Remembered, transcriptOf } from '../compaction/view.ts';
import { awaitedFiles, whyUnreadable } from '../files/attach.ts';
import { filesInView } from '../files/in-view.ts';
import { refusedFiles } from '../files/store.ts';
import { messages } from '../messages.ts';
import type { Ports } from '../ports.ts';
import { recallFacts } from '../tools/memory/recall.ts';
import type { Ending } from '../turns/finish.ts';
import type { Frame, RunningTurn } from '../turns/state.ts';
import { fitToBudgets, type PricedCall } from './budgets.ts';
import { buildContext } from './context.ts';
import { promptOf, storePrefix } from './prefixes.ts';
import { makesNoProgress } from './progress.ts';
import { withFacts } from './prompt.ts';

/** The call that goes on with a frame's history. */
export interface Plan extends PricedCall {
  remembered: Remembered;
}

/** Chooses the model and the length of the next call, or says why the turn must end. Reserve in the same transaction. */
export function planCall(ports: Ports, turn: RunningTurn, frame: Frame): Plan | Ending {
  const { agent, language } = ports.settings();
  const words = messages[language];
  const { max_turns } = { ...configDefaults.AgentConfig, ...agent };
  if (turn.state.modelCalls >= max_turns) return { reason: 'limit_turns', text: words.limitTurns(max_turns) };

  const prompt = promptOf(ports, turn, frame);
  const remembered = readRemembered(ports.sql, frame.head);
  const transcript = transcriptOf(remembered);
  // Like the rest of the prompt, the facts are taken at a frame's first call.
  if (frame.prefix === undefined && !frame.sub)
    prompt.system = withFacts(prompt.system, recallFacts(ports, transcript));
  if (turn.state.headless && makesNoProgress(transcript))
    return { reason: 'limit_turns', text: words.noProgress };

  const call = fitToBudgets(ports, turn, frame, (endpoint, windowTokens) => {
    // The message was checked when it was sent, but a spent budget or the owner may have chosen another model since.
    const unreadable = whyUnreadable(ports, endpoint, awaitedFiles(transcript));
    if (unreadable) return { reason: 'error', text: unreadable };
    const view = filesInView(transcript, endpoint, refusedFiles(ports.sql, turn.session, endpoint.modelId));
    const prefix = { ...prompt, endpoint, droppedFiles: view.droppedFiles || undefined };
    const prefixId = storePrefix(ports.sql, prefix);
    const context = buildContext(view.transcript, prefix, prefixId);
    // The size of a history is an estimate, and must not take all the room from a reply.
    const replyTokens = Math.max(
      windowTokens - context.inputTokens.likely,
      Math.ceil(windowTokens * (1 - FULL_SHARE)),
    );
    return { prefix, prefixId, context, replyTokens };
  });
  return 'reason' in call ? call : { ...call, remembered };
}
