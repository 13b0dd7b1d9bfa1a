import { routes } from '../../generated/routes.ts';
import eventSchema from '../../generated/schemas/TurnEvent.json' with { type: 'json' };
import { hints } from '../dredd/hints.ts';
import { PASSKEY_OPERATIONS } from './passkey.ts';
import { EVENT_TYPES, type Step } from './transcript-shape.ts';
import { eventsOf, type Transcript } from './transcript.ts';

/** What no transcript can cover, and why. An operation's reason is in its file in `resources/`. */
export const uncovered: Record<string, string> = {
  'stop busy': 'The contract of `POST /turns` is 409, which `turns/busy` covers.',
  'stop limit_total_tokens':
    'It needs a remote model with no price, and the scripted one is local and priced.',
  ...Object.fromEntries(
    Object.entries(hints).flatMap(([id, { noTranscript }]) =>
      noTranscript ? [[`operation ${id}`, noTranscript]] : [],
    ),
  ),
};

const STEP_OPERATIONS: Partial<Record<Step['step'], string>> = {
  send: 'turnCreate',
  retry: 'turnRetry',
  continue: 'turnContinue',
  edit: 'branchEdit',
  regenerate: 'branchRegenerate',
  attach: 'turnAttach',
  follow: 'liveFollow',
};

/** Each event type, stop reason or operation with neither a transcript nor a reason, and each stale reason. */
export function coverageFaults(transcripts: Transcript[], reasons = uncovered): string[] {
  const all = [
    ...EVENT_TYPES.map((type) => `event ${type}`),
    ...eventSchema.$defs.StopReason.anyOf.map((reason) => `stop ${reason.const}`),
    ...routes.map(({ id }) => `operation ${id}`),
  ];
  const covered = new Set(transcripts.flatMap(coveredBy));
  return [
    ...all
      .filter((item) => !covered.has(item) && !reasons[item])
      .map((item) => `${item} has no transcript and no reason.`),
    ...Object.keys(reasons)
      .filter((item) => covered.has(item) || !all.includes(item))
      .map((item) => `${item} has a reason, but is covered or not in the spec.`),
  ];
}

function coveredBy(transcript: Transcript): string[] {
  const events = eventsOf(transcript).flatMap((event) =>
    event.type === 'end' ? ['event end', `stop ${event.stop_reason}`] : `event ${event.type}`,
  );
  const operations = transcript.steps.flatMap(({ step }) => {
    if (step.step === 'passkey') return ['guardChallenge', PASSKEY_OPERATIONS[step.to]];
    if (step.step === 'schedule_soon') return step.operation;
    if (step.step !== 'call') return STEP_OPERATIONS[step.step] ?? [];
    // These answers come before the handler, or in its absence.
    const isTurnedAway = [step.status]
      .flat()
      .every((status) => [401, 403, 404, 405, 421, 423].includes(status));
    return isTurnedAway ? [] : step.operation;
  });
  return [...events, ...operations.map((id) => `operation ${id}`)];
}
