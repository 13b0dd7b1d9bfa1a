import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { messageOf } from './failure.ts';
import { readFlags } from './flags.ts';
import { homes } from './homes.ts';
import { applyKnownFailures, type KnownFailure, parseKnownFailures } from './known-failures.ts';
import { packageRoot } from './package-root.ts';
import { planCases } from './plan.ts';
import { countResults, formatJson, formatJunit, formatText } from './report.ts';
import { type CaseResult, runConformance } from './run.ts';
import { formatTranscript, readTranscripts, type Transcript } from './transcript.ts';
import { unprovenBy } from './unproven.ts';
import type { Target } from './venue.ts';

const flags = readFlags();

// Exiting, unlike dying of the signal, lets each launch delete its state.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit(1));

try {
  process.exitCode = (await main()) ? 0 : 1;
} catch (error) {
  // A backend's faults are results. What is thrown comes from the flags, the files or the transcripts.
  console.error(messageOf(error));
  process.exitCode = 2;
}

async function main(): Promise<boolean> {
  const { filter, record, format, restart } = flags;
  const targets = chooseTargets();
  const transcripts = readTranscripts(flags.transcripts);
  const known = readKnownFailures(transcripts);
  const total = planCases(transcripts, filter).length * targets.length;
  if (total === 0)
    throw new Error(filter ? `No case matches ${String(filter)}.` : 'The folder has no transcripts.');

  let done = 0;
  const onResult = (): void => {
    if (process.stderr.isTTY) process.stderr.write(++done < total ? `\r${done} of ${total}` : '\r\x1b[K');
  };
  const deadlineMs = flags.timeout * 1000;
  const ran = await runConformance({
    targets,
    transcripts,
    filter,
    record,
    format,
    restart,
    deadlineMs,
    onResult,
  });
  const { results, stale } = applyKnownFailures(saveRecordings(ran), known);
  for (const line of stale) console.error(line);
  console.log(formatText(results));
  const unproven = unprovenBy(results);
  for (const line of unproven) console.error(`FAIL ${line}`);
  if (flags.json) write(flags.json, formatJson(results));
  if (flags.junit) write(flags.junit, formatJunit(results));
  return countResults(results).failed === 0 && stale.length + unproven.length === 0;
}

function chooseTargets(): Target[] {
  const { launch, url, cookie, modelPort } = flags;
  if (launch !== undefined) return [{ name: 'backend', command: launch }];
  if (url !== undefined && cookie !== undefined && modelPort !== undefined)
    return [{ name: 'backend', url, cookie, modelPort }];
  if ((url ?? cookie ?? modelPort) !== undefined)
    throw new Error('--url, --cookie and --model-port go together. Give all three.');
  if (existsSync(join(packageRoot, 'hub', 'testing'))) return homes;
  throw new Error(
    'Name a backend with --launch or --url. The hub and the host run only from a checkout of tau.',
  );
}

function readKnownFailures(transcripts: Transcript[]): KnownFailure[] {
  const isOurs = flags.launch === undefined && flags.url === undefined && flags.transcripts === undefined;
  const file =
    flags.knownFailures ?? (isOurs ? join(packageRoot, 'conformance', 'known-failures.txt') : undefined);
  if (file === undefined) return [];
  const known = parseKnownFailures(readFileSync(file, 'utf8'));
  const names = planCases(transcripts).map(({ name }) => name);
  const unknown = known.find((entry) => !names.includes(entry.case));
  if (unknown) throw new Error(`${file} names ${unknown.case}, which is not a case.`);
  return known;
}

/** A transcript is written from the first backend and fixture that passed it. */
function saveRecordings(results: CaseResult[]): CaseResult[] {
  const saved = new Set<string>();
  return results.map((result) => {
    if (result.status !== 'passed') return result;
    const { recording, ...rest } = result;
    if (recording && !saved.has(recording.file)) write(recording.file, formatTranscript(recording));
    saved.add(result.file);
    return rest;
  });
}

function write(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}
