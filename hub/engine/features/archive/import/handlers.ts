import type { ImportEvent, ImportFailure, ImportRequest } from '../../../../../generated/types.ts';
import { oneAtATime } from '../../../../../spec/runtime/one-at-a-time.ts';
import {
  type ArchiveHandlers,
  problem,
  type ProblemReply,
  type ReplyOf,
} from '../../../../../spec/runtime/server.ts';
import { explainStorage } from '../../../core/db/fault.ts';
import type { Core } from '../../../core/engine/feature.ts';
import { type Sleeper, untilWoken } from '../../../core/util/waiting.ts';
import { ArchiveFault } from '../format/fault.ts';
import { MAX_ARCHIVE_BYTES } from '../format/limits.ts';
import { strings } from '../format/strings.ts';
import { readLastImport, saveLastImport } from './last-import.ts';
import type { AdoptPreferences } from './settings.ts';
import { PART_BYTES, removeUploads, Upload } from './upload.ts';

/** An import that runs. A slow reader gets only the latest event. */
type Job = Sleeper & { latest: ImportEvent };

type ImportHandlers = Pick<ArchiveHandlers, 'archiveImport' | 'archiveSendPart' | 'archiveRun'>;

/** Runs one import at a time. A restart ends it, and the owner sends the archive again. */
export function startImports(
  core: Core,
  adoptPreferences: AdoptPreferences,
): { handlers: ImportHandlers; latest: () => ImportEvent | undefined; close: () => Promise<void> } {
  const { ports, closing: signal } = core;
  const t = (): typeof strings.en => strings[ports.settings().language];
  const inOrder = oneAtATime();
  let current: Upload | undefined;
  let running: { job: Job; done: Promise<void> } | undefined;

  async function begin(request: ImportRequest): Promise<ReplyOf<'archiveImport'>> {
    if (request.bytes > MAX_ARCHIVE_BYTES)
      return problem(413, 'archive_too_large', t().refused.archive_too_large('> 1 GB'));
    if (running) return problem(409, 'import_running', t().importRunning);
    await discard();
    current = new Upload(core, request);
    return { status: 201, body: { id: current.id, part_bytes: PART_BYTES } };
  }

  async function receive(id: string, part: Uint8Array): Promise<ReplyOf<'archiveSendPart'>> {
    const upload = find(id);
    if ('status' in upload) return upload;
    if (part.length === 0 || part.length !== upload.nextPartBytes)
      return problem(400, 'wrong_part_size', t().wrongPartSize(upload.nextPartBytes));
    try {
      // The owner should not have to send a gigabyte to hear that it was the wrong file.
      if (upload.received === 0) await (await import('../format/read.ts')).readArchive([part]).next();
      await upload.add(part);
      return { status: 204 };
    } catch (error) {
      await discard();
      if (!(error instanceof ArchiveFault)) throw error;
      const { code } = error;
      const { detail } = failureOf(error);
      return code === 'archive_too_large' ? problem(413, code, detail) : problem(400, code, detail);
    }
  }

  function start(id: string): ReplyOf<'archiveRun'> {
    const upload = find(id);
    if ('status' in upload) return upload;
    if (running) return problem(409, 'import_running', t().importRunning);
    if (upload.nextPartBytes > 0) return problem(409, 'parts_missing', t().partsMissing);
    // This stays if a crash cuts the import off.
    saveLastImport(ports, { type: 'failed', code: 'import_stopped', detail: t().stopped });
    const job: Job = { latest: { type: 'progress', phase: 'checking', done: 0 } };
    const done = run(upload, (event) => {
      job.latest = event;
      job.wake?.();
    });
    running = { job, done };
    return { status: 200, events: (left) => follow(job, left) };
  }

  async function run(upload: Upload, emit: (event: ImportEvent) => void): Promise<void> {
    const report = (error: unknown): void => {
      if (!signal.aborted && !(error instanceof ArchiveFault)) ports.report(error);
    };
    const last = await import('./import.ts')
      .then(({ importArchive }) => importArchive(core, upload, adoptPreferences, emit))
      .catch((error: unknown) => {
        report(error);
        return failureOf(error);
      });
    try {
      saveLastImport(ports, last);
    } catch (error) {
      report(error);
    }
    await discard().catch(report);
    running = undefined;
    emit(last);
  }

  function failureOf(error: unknown): ImportFailure {
    if (error instanceof ArchiveFault)
      return { type: 'failed', code: error.code, detail: t().refused[error.code](error.message) };
    const cause = explainStorage(ports, error);
    return {
      type: 'failed',
      code: 'import_stopped',
      detail: [cause, t().stopped].filter(Boolean).join(' '),
    };
  }

  function find(id: string): Upload | ProblemReply<404, 'no_such_import'> {
    return current?.id === id && !current.hasExpired
      ? current
      : problem(404, 'no_such_import', t().noSuchImport);
  }

  async function discard(): Promise<void> {
    current = undefined;
    await removeUploads(ports);
    core.armWake();
  }

  return {
    handlers: {
      archiveImport: ({ body }) => inOrder(() => begin(body)),
      archiveSendPart: ({ path, body }) => inOrder(() => receive(path.id, body)),
      archiveRun: ({ path }) => inOrder(() => start(path.id)),
    },
    /** How far the running import is, or how the last one ended. */
    latest: () => running?.job.latest ?? readLastImport(ports),
    close: async () => running?.done,
  };
}

async function* follow(job: Job, signal: AbortSignal): AsyncGenerator<ImportEvent, void> {
  while (!signal.aborted) {
    const event = job.latest;
    yield event;
    if (event.type !== 'progress') return;
    if (job.latest === event) await untilWoken(job, signal);
  }
}
