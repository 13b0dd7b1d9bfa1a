import type {
  ArchiveCounts,
  ArchivedTurn,
  ArchiveRecord,
  Device,
  FileRef,
  ImportNote,
  Page,
  Feature as ProtocolFeature,
  SessionPage,
  ToolArguments,
} from '../../../../generated/types.ts';
import type { Handlers, ProblemReply } from '../../../../spec/runtime/server.ts';
import type { Scrubs } from '../db/leftovers.ts';
import type { GateResult } from '../gate/call.ts';
import type { GateHooks } from '../gate/forms.ts';
import type { Tool } from '../gate/tool.ts';
import type { Live } from '../log/live.ts';
import type { Commit } from '../log/log.ts';
import type { Caller } from '../sessions/caller.ts';
import type { SessionRow } from '../sessions/sessions.ts';
import type { SubAgent } from '../sessions/turn-state.ts';
import type { TurnRow } from '../sessions/turns.ts';
import type { TurnRunner } from '../turn/runner.ts';
import type { TurnCore, TurnHooks } from '../turn/turn-core.ts';

/** A sub-tau, or why it cannot answer. */
export type FoundAgent =
  SubAgent | ProblemReply<404, 'no_such_sub'> | ProblemReply<409, 'subs_off' | 'sub_gone' | 'broken_file'>;

/** A page or a feature, as `GET /capabilities` lists them. */
export type Capability = Page | ProtocolFeature;

/** One line in a backend's list. `Needs` is what only it needs from its backend. */
export interface Feature<Needs = unknown, Parts extends FeatureParts = FeatureParts> {
  /** The toolbox groups its tools by this. */
  name: string;
  /** Routes that require a capability which no feature lists return 404. */
  capabilities?: Capability[];
  /** Its files and folders outside the database, for a hub's backup: `home/…` or `data/…`. */
  backup?: string[];
  /** Its tables with a `session` column, and the format that added each. A backup leaves out a temporary chat's rows. */
  sessionTables?: Record<string, number>;
  /** What `requestScrub` may name. A backup runs them on its copy, with no engine. */
  scrubs?: Scrubs;
  /** Return a function if the feature can be switched on and off. It is called at each use. */
  start(core: Core, needs: Needs): Parts | (() => Parts);
}

/** What a started feature offers, when it acts, and what becomes of its data. */
export interface FeatureParts extends TurnHooks, GateHooks {
  /** True while its capabilities are not to be listed. */
  readonly isHidden?: boolean;
  /** Each backend adds fields of its own to the caller, which is why that type is left open. */
  handlers?: Partial<Handlers<never>>;
  /** Read at each use, so tools that change are a getter. */
  readonly tools?: Tool[];
  /** Looks up the sub-tau that answers in a session, or returns why it cannot. */
  findAgent?: (name: string, options: { isNew: boolean }) => FoundAgent;
  /** Its fields in the answer of `GET /sessions/{id}`. */
  viewSession?(session: SessionRow): Partial<SessionPage>;

  /** When `wake` next has work. Call `core.armWake` after changing that. */
  nextWakeMs?(): number | null | undefined;
  /** Does what is due. It may be called at any time. If it returns a promise, the wake-up waits for that. */
  wake?(attempt: Attempt): unknown;
  close?(): Promise<unknown>;
  /** Runs in the commit in which the owner locks tau. */
  onLock?(commit: Commit): void;
  /** Runs outside any commit when a source reports a device. `before` is left out of a snapshot. */
  onDevice?(device: Device, before?: Device): void;

  /** Runs in the commit that hides a deleted session, or brings it back. */
  onDeleteOrUndo?(commit: Commit, session: string): void;
  /** False puts a session's erasure off for a while. */
  canErase?(session: SessionRow): boolean;
  /** Removes all that it holds of a session, before the session's turns and messages go. */
  erase?(session: SessionRow): void;
  /** How much it holds of a project, for the owner to read before deleting that. */
  countInProject?(project: string): { facts?: number; tasks?: number };
  /** Removes all that it holds of a project, in the commit that deletes it. The wake-up is armed afterwards. */
  eraseProject?(commit: Commit, project: string): void;
  /** Ends work that was in progress when the backup was made. It continued afterwards, and must not run twice. */
  afterRestore?(commit: Commit): void;
  archive?: ArchiveHooks;
}

/** Runs one piece of a wake-up's work. A failure is logged, holds up no other piece, and gives false. */
export type Attempt = (work: () => void) => boolean;

/** A feature's part in export and import. */
export interface ArchiveHooks {
  /** Its records that belong to no chat. `warn` is for what it must leave out. */
  export?(warn: (text: string) => void): Iterable<ArchiveRecord>;
  /** For records that are too large to hold all at once. The function that it returns gets each record in turn. */
  importStream?(report: ImportReport): (record: ArchiveRecord) => void;
  /** Gets every feature's records, and adds those of its own that are new. */
  import?(records: ArchiveRecord[], report: ImportReport): Promise<void> | void;
  /** Gets each file of a project, after `import`. */
  importProjectFile?(
    project: string,
    file: FileRef,
    content: Uint8Array,
    report: ImportReport,
  ): Promise<void>;
  exportTurn?(turn: TurnRow): Partial<ArchivedTurn>;
  /** Runs in a commit. `isNew` is false for a turn that was there already, and `note` tells the owner of its chat. */
  importTurn?(
    turn: TurnRow,
    archived: ArchivedTurn,
    options: { isNew: boolean; note: (reason: ImportNote['reason'], detail: string) => void },
  ): void;
}

export interface ImportReport {
  count(kind: keyof ArchiveCounts, as: 'added' | 'present'): void;
  note(note: ImportNote): void;
}

/** What every feature is given. */
export interface Core extends TurnCore {
  live: Live;
  runner: TurnRunner;
  /** Aborts when the engine closes. */
  closing: AbortSignal;
  /** In the order of the backend's list. */
  features(): FeatureParts[];
  /** The parts of another feature, which must be in the same list. */
  use<Parts extends FeatureParts>(feature: Feature<never, Parts>): Parts;
  /** Takes a form's call through the gate. One that needs approval runs when it is given. */
  submitForm: (tool: string, input: ToolArguments, caller: Caller) => Promise<GateResult>;
  /** Sets the one wake-up to the earliest time that anything needs. */
  armWake: () => void;
}

/** Adapts a feature to a backend: `needsOf` builds its needs from the backend's context. */
export function given<Backend, Needs, Parts extends FeatureParts>(
  feature: Feature<Needs, Parts>,
  needsOf: (backend: Backend) => Needs,
): Feature<Backend, Parts> {
  return { ...feature, start: (core, backend) => feature.start(core, needsOf(backend)) };
}

/** A feature that is nothing but the routes of one capability, and is named after it. */
export function routesFeature<Needs = unknown>(
  name: Capability,
  handlersOf: (core: Core, needs: Needs) => FeatureParts['handlers'],
): Feature<Needs> {
  return { name, capabilities: [name], start: (core, needs) => ({ handlers: handlersOf(core, needs) }) };
}

export function scrubsOf(features: readonly Feature<never>[]): Scrubs {
  return Object.fromEntries(features.flatMap(({ scrubs = {} }) => Object.entries(scrubs)));
}
