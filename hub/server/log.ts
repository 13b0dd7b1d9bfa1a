import { codeOf, Failure } from './failure.ts';
import { printError } from './terminal.ts';

/** Shorter values are placeholders such as `none`, and hiding them would only garble the text. */
const MIN_SECRET_LENGTH = 6;
const MAX_CAUSES = 3;

export interface LogEntry extends Facts {
  level: 'info' | 'warn' | 'error';
  event: string;
  /** Only warnings and errors have words. */
  message?: string;
}

/** Ids, counts and states. Never what somebody wrote. */
export type Facts = Record<string, string | number | string[] | undefined>;

export type LogSink = (entry: LogEntry) => void;

export const toTerminal: LogSink = ({ message, stack }) => {
  const frames = Array.isArray(stack) ? stack.map((frame) => `    ${frame}`) : [];
  if (message) printError([message, ...frames].join('\n'));
};

/** The hub's log. No key that it has been told of gets through, and no words of an error that is not tau's own. */
export class Log {
  readonly #secrets = new Set<string>();
  readonly #sinks: LogSink[];

  constructor(sinks: LogSink[] = [toTerminal]) {
    this.#sinks = sinks;
  }

  hide(secret: string): void {
    if (secret.length >= MIN_SECRET_LENGTH) this.#secrets.add(secret);
  }

  redact(text: string): string {
    return [...this.#secrets].reduce((rest, secret) => rest.replaceAll(secret, '[key]'), text);
  }

  info(event: string, facts: Facts = {}): void {
    this.#write({ level: 'info', event, ...facts });
  }

  /** Only for tau's own words. What a model, a tool or another server said may repeat a message. */
  warn(text: string): void {
    this.#write({ level: 'warn', event: 'warning', message: this.redact(text) });
  }

  report(error: unknown): void {
    const message = this.redact(describe(error, MAX_CAUSES));
    this.#write({ level: 'error', event: 'error', message, stack: framesOf(error) });
  }

  #write(entry: LogEntry): void {
    for (const sink of this.#sinks) sink(entry);
  }
}

/** An error's kind, without its message: a parser's or a provider's quotes what it was given. */
function describe(error: unknown, causesLeft: number): string {
  if (error instanceof Failure) return error.message;
  if (!(error instanceof Error)) return `A thrown ${typeof error}`;
  // The system's and SQLite's own fixed words.
  const { syscall, errstr } = error as { syscall?: string; errstr?: string };
  const kind = [error.name, codeOf(error), syscall, errstr].filter(Boolean).join(' ');
  return error.cause && causesLeft > 0
    ? `${kind}, caused by: ${describe(error.cause, causesLeft - 1)}`
    : kind;
}

function framesOf(error: unknown): string[] | undefined {
  if (!(error instanceof Error) || error instanceof Failure) return undefined;
  // A stack begins with the message, whose lines may look like frames.
  const lines = (error.stack ?? '').replace(error.message, '').split('\n');
  return lines.filter((line) => line.startsWith('    at ')).map((line) => line.trim());
}
