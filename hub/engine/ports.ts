import type {
  AgentConfig,
  Budget,
  HostProvider,
  Language,
  ModelsConfig,
  Provider,
  SunTrigger,
} from '../../generated/types.ts';

/** No booleans: a Durable Object would bind `true` as the string "true". */
export type SqlValue = string | number | Uint8Array | null;

/** A failure of storage that the owner can put right. */
export type StorageFault = 'full' | 'read_only' | 'damaged';

/** Synchronous SQLite. */
export interface Sql {
  /** Runs one statement and returns its rows. */
  exec<Row>(statement: string, ...values: SqlValue[]): Row[];
  /** Runs `work` all or nothing. A durable transaction also survives a power cut. They do not nest. */
  transaction<Result>(work: () => Result, options?: { durable?: boolean }): Result;
  /**
   * Overwrites the bytes that deleted rows left in the database file, starting at `page`. Returns the next page, the
   * same page if it must wait, or undefined when done. Omitted by a backend with no access to the file.
   */
  wipe?(page: number): number | undefined;
  /** Classifies a storage error. Undefined for any other error. */
  faultOf?(error: unknown): StorageFault | undefined;
}

/** Text that the owner edits, by a name such as `persona/user.md`. */
export interface Documents {
  /** While a document cannot be read, its last good text stands in for it, unless `fallBack` is false. */
  read(name: string, options?: { fallBack: boolean }): string | undefined;
  /** Why a document cannot be read now, in words for the owner. */
  faultOf?(name: string): string | undefined;
  /** The names of the documents directly in a folder, without the folder, sorted. */
  list(folder: string): string[];
  write(name: string, text: string): void;
  remove(name: string): void;
}

/** The bytes of files, by ids that the engine makes. A blob is written once, whole or not at all. */
export interface Blobs {
  write(id: string, content: Uint8Array): Promise<void>;
  read(id: string): Promise<Uint8Array<ArrayBuffer> | undefined>;
  has(id: string): boolean;
  /** One that is not there is no error. */
  remove(id: string): Promise<void>;
}

export interface Clock {
  /** Unix milliseconds. */
  now(): number;
  /** Sets when the backend next calls `engine.wake()`. Null cancels it. */
  wakeAt(timeMs: number | null): void;
}

export interface Settings {
  language: Language;
  /** An IANA name. */
  timezone: string;
  /** Where the owner lives, for the times of the sun. */
  place?: Pick<SunTrigger, 'latitude' | 'longitude'>;
  models: ModelsConfig;
  /** A budget for all roles together, on top of their own. */
  overallBudget?: Budget;
  /** The part of `overallBudget` that answers to contacts and visitors may spend. */
  othersPercent?: number;
  agent: AgentConfig;
  approvalTimeoutSeconds: number;
  /** How late a slot may still run. By default, as in `tau.toml`. */
  graceMinutes?: number;
  /** The names of the tools that the owner has switched off. */
  disabledTools?: string[];
  /** True while no routine or task may run. */
  schedulesOff?: boolean;
  /** True if addresses, limits and the log are an operator's, so that no advice may send the owner to them. */
  hasOperator?: boolean;
  /** What an operator offers at each provider. It bounds the models that can be picked. */
  offers?: Partial<Record<Provider, HostProvider & { max_tokens?: number }>>;
}

/** Limits that differ between backends. */
export interface Limits {
  /** Deltas within this time become one event. */
  deltaWindowMs: number;
  runningTurns: number;
  /** After this many model calls, turns pause and go on from a new wake-up. By default, there is no limit. */
  modelCallsPerWake?: number;
  /** True if a deleted row is billed as a write. Packing deltas would then cost more than the space that it saves. */
  paysForDeletes?: boolean;
  /** For a backend with little memory: caps the files of one message, and of all running model calls together. */
  attachmentBytes?: number;
}

/** Sends a request whose body is text, and streams the answer. */
export type ModelFetch = (url: URL, init: RequestInit) => Promise<Response>;

/** What the engine needs from its backend. Functions are called at each use, so changes need no restart. */
export interface Ports {
  sql: Sql;
  documents: Documents;
  blobs: Blobs;
  clock: Clock;
  limits: Limits;
  /** How a model is asked for a reply. By default, with `fetch`. */
  fetchReply?: ModelFetch;
  settings(): Settings;
  /** The value of a variable that holds a key. */
  secret(name: string): Promise<string | undefined>;
  /** The variables that hold secrets, besides the models' keys. */
  secretNames?(): string[];
  /** Secrets that are in no variable, such as OAuth tokens. */
  tokens?(): string[];
  /** Logs an event: ids, counts and states, and never what somebody wrote. */
  note?: (event: string, facts: Record<string, string | number | undefined>) => void;
  /** Logs an error from background work. */
  report(error: unknown): void;
}
