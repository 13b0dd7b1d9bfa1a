import type { FileRef, TurnRequest } from '../../generated/types.ts';

export const MAX_FILES = 10;

/** A message that the backend may or may not have. Its key makes sending it again safe. */
export interface Unsent {
  text: string;
  files?: FileRef[];
  key: string;
  sentAtMs: number;
}

/** A message typed during a turn. */
export interface Queued extends Unsent {
  /** It goes by itself if this turn ends well. Without one, it waits for the owner. */
  after?: string;
}

/** A file on its way to the backend. */
export interface Upload {
  file: File;
  cancel: AbortController;
}

interface Kept {
  draft?: string;
  files?: FileRef[];
  queue?: Queued[];
  unsent?: Unsent;
}

/** `randomUUID` needs a secure context, which a hub on a plain tailnet address is not. */
export function newIdempotencyKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

export function requestOf({ text, files }: Unsent): TurnRequest {
  return { text, attachments: files?.length ? files.map(({ id }) => id) : undefined };
}

/** No handle holds a dot, so no owner's prefix begins another's. */
function storagePrefix(owner: string | undefined): string {
  return owner ? `tau.outbox.@${owner}.` : 'tau.outbox.';
}

export function clearOutboxes(owner: string): void {
  for (const storage of [localStorage, sessionStorage]) {
    const keys = Object.keys(storage).filter((key) => key.startsWith(storagePrefix(owner)));
    for (const key of keys) storage.removeItem(key);
  }
}

export function hasWaitingMessage(owner: string | undefined, session: string): boolean {
  const { queue = [] } = readKept(() => localStorage, storagePrefix(owner) + session);
  return queue.some(({ after }) => after);
}

/** Removes what the browser keeps for one chat. Returns the way to put it back. */
export function takeOutbox(owner: string | undefined, session: string): () => void {
  const key = storagePrefix(owner) + session;
  const taken = [() => localStorage, () => sessionStorage].map((storage) => {
    const kept = readKept(storage, key);
    changeKept(storage, key, { draft: '', files: [], queue: [], unsent: undefined });
    return { storage, kept };
  });
  return () => {
    for (const { storage, kept } of taken) changeKept(storage, key, kept);
  };
}

/** The words of one chat that the backend does not hold yet. They survive a reload, for their owner alone. */
export class Outbox {
  uploads = $state.raw<Upload[]>([]);
  #draft = $state('');
  #files = $state.raw<FileRef[]>([]);
  #queue = $state.raw<Queued[]>([]);
  #unsent = $state.raw<Unsent>();
  #session: string | undefined;
  #storing: ReturnType<typeof setTimeout> | undefined;
  readonly #owner: string | undefined;

  constructor(owner: string | undefined, session: string | undefined) {
    this.#owner = owner;
    this.#session = session;
    const { draft = '', files = [], queue = [], unsent } = this.#read();
    this.#draft = draft;
    this.#files = files;
    this.#queue = queue;
    this.#unsent = unsent;
  }

  get draft(): string {
    return this.#draft;
  }

  set draft(draft: string) {
    this.#draft = draft;
    this.#write({ draft });
  }

  /** Sets the draft, and stores it in the next task: that lets the key be painted first. */
  type(draft: string): void {
    this.#draft = draft;
    this.#storing ??= setTimeout(() => this.storeTyped());
  }

  storeTyped(): void {
    if (this.#storing === undefined) return;
    clearTimeout(this.#storing);
    this.#storing = undefined;
    this.#write({ draft: this.#draft });
  }

  /** The draft's attachments. */
  get files(): FileRef[] {
    return this.#files;
  }

  set files(files: FileRef[]) {
    this.#files = files;
    this.#write({ files });
  }

  get hasMessage(): boolean {
    return this.#draft.trim() !== '' || this.#files.length > 0;
  }

  dropFile({ id }: FileRef): void {
    this.files = this.#files.filter((file) => file.id !== id);
  }

  dropUpload(upload: Upload): void {
    upload.cancel.abort();
    this.uploads = this.uploads.filter((other) => other !== upload);
  }

  get unsent(): Unsent | undefined {
    return this.#unsent;
  }

  /** Turns the draft into the unsent message. */
  post(): void {
    this.#unsent = this.#takeDraft();
    this.#write({ unsent: this.#unsent });
  }

  get queue(): Queued[] {
    return this.#queue;
  }

  /** True while a message of this chat is on its way, from any tab. */
  get isPosting(): boolean {
    return readKept(() => localStorage, this.#storageKey).unsent !== undefined;
  }

  /** Takes up what another tab did to the queue. */
  readQueue(): void {
    const { queue = [] } = readKept(() => localStorage, this.#storageKey);
    if (JSON.stringify(queue) !== JSON.stringify(this.#queue)) this.#queue = queue;
  }

  changeQueue(change: (queue: Queued[]) => Queued[]): void {
    this.#queue = change(this.#queue);
    this.#write({ queue: this.#queue });
  }

  /** Moves the draft to the end of the queue. */
  enqueue(after: string): void {
    const message = { ...this.#takeDraft(), after };
    this.changeQueue((queue) => [...queue, message]);
  }

  /** From now on, each queued message waits for the owner. */
  holdQueue(): void {
    this.changeQueue((queue) => queue.map((message) => ({ ...message, after: undefined })));
  }

  /** Those that waited behind `sent` now wait for the turn that it began, or without one for the owner. */
  moveQueueOn(sent: Queued, begun: string | undefined): void {
    this.changeQueue((queue) =>
      queue.map((other) => (other.after && other.after === sent.after ? { ...other, after: begun } : other)),
    );
  }

  unqueue({ key }: Queued): void {
    this.changeQueue((queue) => queue.filter((message) => message.key !== key));
  }

  /** It keeps its key, so two tabs that both send it begin one turn. */
  postQueued(message: Queued): void {
    this.#unsent = { ...message, sentAtMs: Date.now() };
    this.#write({ unsent: this.#unsent });
    this.unqueue(message);
  }

  delivered(): void {
    this.#unsent = undefined;
    this.#write({ unsent: undefined });
  }

  takeBack(): void {
    if (this.#unsent) this.restore(this.#unsent);
    this.delivered();
  }

  /** Returns a message to the draft, ahead of whatever was typed since. */
  restore({ text, files = [] }: Unsent): void {
    this.draft = [text, this.#draft].filter(Boolean).join('\n\n');
    this.files = [...files, ...this.#files];
  }

  /** A new chat has become a session, and its draft goes along. */
  moveTo(session: string): void {
    this.#write({ draft: '', files: [] });
    this.#session = session;
    this.#write({ draft: this.#draft, files: this.#files });
  }

  #takeDraft(): Unsent {
    const message = {
      text: this.#draft.trim(),
      files: this.#files,
      key: newIdempotencyKey(),
      sentAtMs: Date.now(),
    };
    this.draft = '';
    this.files = [];
    return message;
  }

  get #storageKey(): string {
    return storagePrefix(this.#owner) + (this.#session ?? 'new');
  }

  /** Tabs on one chat share `localStorage`, so each also keeps its own draft, which it prefers. */
  #read(): Kept {
    const shared = readKept(() => localStorage, this.#storageKey);
    return { ...shared, ...readKept(() => sessionStorage, this.#storageKey) };
  }

  #write(changes: Kept): void {
    changeKept(() => localStorage, this.#storageKey, changes);
    if ('draft' in changes || 'files' in changes)
      changeKept(() => sessionStorage, this.#storageKey, { draft: this.#draft, files: this.#files });
  }
}

/** The storage is asked for in here, because even naming it throws where it is switched off. */
function readKept(storage: () => Storage, key: string): Kept {
  try {
    return JSON.parse(storage().getItem(key) ?? '{}') as Kept;
  } catch {
    return {};
  }
}

/** Changes only the named parts: another tab may have the same chat open. */
function changeKept(storage: () => Storage, key: string, changes: Kept): void {
  const kept = { ...readKept(storage, key), ...changes };
  try {
    if (kept.draft || kept.files?.length || kept.queue?.length || kept.unsent)
      storage().setItem(key, JSON.stringify(kept));
    else storage().removeItem(key);
  } catch {
    // Storage is full or switched off. The words are still on the page, and the chat must go on.
  }
}
