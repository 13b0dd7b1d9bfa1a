import type { TriggerPreview } from '../../../../../generated/types.ts';
import { problem, type ProblemReply, type TriggersHandlers } from '../../../../../spec/runtime/server.ts';
import { deviceFault } from '../events/check.ts';
import { previewTrigger } from '../triggers/preview.ts';
import { type Resolved, resolveTrigger, type TriggerContext } from '../triggers/resolve.ts';
import { parseTrigger } from '../triggers/typed/parse.ts';
import { deviceOf, triggerContext } from './entries.ts';
import type { Scheduler } from './kind.ts';

/** Zones had odd offsets before this span, and a thousand yearly firings after it still have four-digit years. */
const FROM_SPAN_MS = [Date.UTC(1970, 0), Date.UTC(3000, 0)] as const;
const BAD_FROM = problem(400, 'bad_trigger', 'body.from must be an instant in the years 1970 to 2999.');

export function triggerHandlers(core: Scheduler): TriggersHandlers {
  const { ports } = core;
  function answer(
    nowMs: number,
    resolve: (context: TriggerContext) => Resolved,
    count?: number,
  ): { status: 200; body: TriggerPreview } | ProblemReply<400, 'bad_trigger' | 'no_place'> {
    const { language } = ports.settings();
    const { trigger, fault, lacksPlace } = resolve(triggerContext(core, nowMs));
    if (!trigger) return problem(400, lacksPlace ? 'no_place' : 'bad_trigger', fault);
    const deviceProblem = deviceFault(trigger, language, core.devices);
    if (deviceProblem) return problem(400, 'bad_trigger', deviceProblem);
    return { status: 200, body: previewTrigger(trigger, language, nowMs, count, deviceOf(core, trigger)) };
  }

  return {
    triggerPreview({ body: { trigger, from, count } }) {
      const fromMs = from === undefined ? ports.clock.now() : Date.parse(from);
      if (!(fromMs >= FROM_SPAN_MS[0] && fromMs < FROM_SPAN_MS[1])) return BAD_FROM;
      return answer(fromMs, (context) => resolveTrigger(trigger, context), count);
    },
    triggerParse({ body: { text, timezone, latitude, longitude } }) {
      const given = (latitude ?? longitude) !== undefined && { place: { latitude, longitude } };
      return answer(ports.clock.now(), (context) => parseTrigger(text, { ...context, ...given }, timezone));
    },
  };
}
