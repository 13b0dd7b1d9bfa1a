import { setTimeout as sleep } from 'node:timers/promises';
import { Failure } from './failure.ts';
import { fixtures } from './fixtures.ts';
import { Http } from './http.ts';
import { waitForMonthMs } from './month-end.ts';
import { type Limitations, obstacleOf, planCases, type PlannedCase } from './plan.ts';
import { type CaseFailure, playCase } from './play.ts';
import { readNeeds, readTools, switchLampsOff } from './probes.ts';
import type { Stage } from './scene.ts';
import { readTranscripts, type Transcript } from './transcript.ts';
import { type Target, Venue } from './venue.ts';

export const DEFAULT_DEADLINE_MS = 15_000;
const SHOWN_OUTPUT_LINES = 8;

export interface RunOptions extends Limitations {
  targets: Target[];
  /** By default, those that ship with tau. */
  transcripts?: Transcript[];
  /** Keeps the cases whose name matches. */
  filter?: RegExp;
  /** Takes the events down instead of comparing them. */
  record?: boolean;
  /** The longest wait for any one answer or event. */
  deadlineMs?: number;
  /** Hears of each result as it comes. */
  onResult?: (result: CaseResult) => void;
}

type Outcome =
  | { status: 'passed'; recording?: Transcript }
  | ({ status: 'failed'; output?: string; known?: boolean } & CaseFailure)
  | { status: 'skipped'; reason: string };

export type CaseResult = { case: string; backend: string; file: string; duration_ms: number } & Outcome;

/** Runs the suite. The results are in the order of the cases, and within a case in that of the targets. */
export async function runConformance(options: RunOptions): Promise<CaseResult[]> {
  const cases = planCases(options.transcripts ?? readTranscripts(), options.filter);
  const lanes = options.targets.flatMap((target) =>
    [...Map.groupBy(cases, ({ fixture }) => fixture)].map(([name, own]) => {
      const fixture = { ...fixtures[name], ...(options.format && { format: options.format }) };
      return runLane(new Venue(target, fixture), target, own, options);
    }),
  );
  // Every lane must have stopped its backend before an error is thrown.
  await Promise.allSettled(lanes);
  const byCase = Map.groupBy((await Promise.all(lanes)).flat(), (result) => result.case);
  return cases.flatMap(({ name }) => byCase.get(name) ?? []);
}

/** The cases of one fixture on one backend. Those that spoil it come last, to save launches. */
async function runLane(
  venue: Venue,
  target: Target,
  cases: PlannedCase[],
  options: RunOptions,
): Promise<CaseResult[]> {
  const spoils = ({ transcript }: PlannedCase): number => Number(transcript.header.spoils ?? false);
  const offers: Offers = {};
  const results: CaseResult[] = [];
  try {
    for (const planned of cases.toSorted((one, other) => spoils(one) - spoils(other))) {
      const startedMs = performance.now();
      const reason = obstacleOf(planned, target, options);
      const outcome = reason
        ? ({ status: 'skipped', reason } as const)
        : await runCase(venue, planned, offers, options);
      const duration_ms = Math.round(performance.now() - startedMs);
      const result = {
        case: planned.name,
        backend: target.name,
        file: planned.transcript.file,
        duration_ms,
        ...outcome,
      };
      results.push(result);
      options.onResult?.(result);
    }
  } finally {
    await venue.close();
  }
  return results;
}

/** What a backend was found to have. It is asked only once, and only if a case cares. */
interface Offers {
  capabilities?: string[];
  tools?: string[];
}

async function runCase(
  venue: Venue,
  planned: PlannedCase,
  offers: Offers,
  options: RunOptions,
): Promise<Outcome> {
  let outcome: Outcome;
  let http: Http | undefined;
  try {
    const { backend, model } = await venue.enter();
    http = new Http(backend, options.deadlineMs ?? DEFAULT_DEADLINE_MS);
    outcome = await perform(planned, { backend, model, http }, offers, options.record ?? false);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    outcome = { status: 'failed', rule: error.rule, message: error.message, request: http?.lastRequest };
  } finally {
    http?.closeAll();
  }
  if (outcome.status === 'passed' && planned.transcript.header.spoils) await venue.discard();
  if (outcome.status !== 'failed') return outcome;
  const printed = (await venue.discard())
    .split('\n')
    .filter((line) => line && !/^tau-(?:ready|guard-code|pairing-code)/.test(line));
  return { ...outcome, output: printed.slice(-SHOWN_OUTPUT_LINES).join('\n') || undefined };
}

async function perform(
  { transcript, fixture }: PlannedCase,
  stage: Stage,
  offers: Offers,
  record: boolean,
): Promise<Outcome> {
  const { http, model } = stage;
  const reason = await unmetNeed(transcript, stage, offers);
  if (reason) return { status: 'skipped', reason };
  if (transcript.header.one_month) await sleep(waitForMonthMs(Date.now()));
  model.reset();
  const played = await playCase(transcript, stage, record);
  if (transcript.header.tools?.includes('lamp_set')) {
    model.reset();
    await switchLampsOff(http, model, fixtures[fixture].lamps).catch((error: unknown) => {
      if (!('failure' in played)) throw error;
    });
  }
  return 'failure' in played
    ? { status: 'failed', ...played.failure }
    : { status: 'passed', ...(record && played) };
}

async function unmetNeed(
  { header }: Transcript,
  { http, model }: Stage,
  offers: Offers,
): Promise<string | undefined> {
  const { needs = [], lacks = [], tools = [] } = header;
  if (needs.length + lacks.length > 0) offers.capabilities ??= await readNeeds(http);
  const missing = needs.find((name) => !offers.capabilities?.includes(name));
  if (missing) return `needs "${missing}"`;
  const present = lacks.find((name) => offers.capabilities?.includes(name));
  if (present) return `is for a backend without "${present}"`;
  model.reset();
  if (tools.length > 0) offers.tools ??= await readTools(http, model);
  const missingTool = tools.find((name) => !offers.tools?.includes(name));
  return missingTool && `needs the tool ${missingTool}`;
}
