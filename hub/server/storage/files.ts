import {
  chmodSync,
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readFileSync,
  statSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { codeOf, Failure, messageOf } from '../failure.ts';
import { replaceFile } from './drafts.ts';

const STICKY_BIT = 0o1000;
const BYTE_ORDER_MARK = '\uFEFF';
const utf8 = new TextDecoder('utf-8', { fatal: true });

/** A file's text without its byte order mark, or undefined if there is no such file. */
export function readText(path: string): string | undefined {
  try {
    return utf8.decode(readFileSync(path));
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    if (error instanceof TypeError) throw new Failure(`${path} is not UTF-8 text. Save it again as UTF-8.`);
    throw new Failure(`${path} cannot be read: ${messageOf(error)}.`);
  }
}

export function makePrivateFolder(path: string): void {
  try {
    mkdirSync(path, { recursive: true, mode: 0o700 });
    const { mode } = statSync(path);
    if (mode & STICKY_BIT) throw new Error('all users share it');
    if (mode & 0o077) chmodSync(path, 0o700);
  } catch (error) {
    throw new Failure(`${path} cannot be tau's private folder: ${messageOf(error)}. Choose another.`, {
      cause: error,
    });
  }
}

/** For SQLite, which would let others read a new file, and gives its journals the file's mode. */
export function touchPrivate(path: string): void {
  closeSync(openSync(path, 'a', 0o600));
  chmodSync(path, 0o600);
}

/** Replaces a file in one step. When this returns, the new text survives a power cut, unless `flush` is off. */
export function writePrivate(path: string, text: string, { flush = true } = {}): void {
  makePrivateFolder(dirname(path));
  try {
    replaceFile(path, text, { flush });
  } catch (error) {
    throw new Failure(`${path} cannot be written: ${messageOf(error)}.`, { cause: error });
  }
  if (flush) syncFolder(dirname(path));
}

/** Makes the folder's list of names survive a power cut. */
export function syncFolder(path: string): void {
  const folder = openSync(path, 'r');
  try {
    fsyncSync(folder);
  } finally {
    closeSync(folder);
  }
}

/** For a file that people edit. Its byte order mark stays, because some editors know UTF-8 only by that. */
export function rewritePrivate(path: string, text: string): void {
  const marked = existsSync(path) && readFileSync(path, 'utf8').startsWith(BYTE_ORDER_MARK);
  writePrivate(path, marked ? BYTE_ORDER_MARK + text : text);
}
