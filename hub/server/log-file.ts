import { dirname, join } from 'node:path';
import { finished } from 'node:stream/promises';
import { createStream, type RotatingFileStream } from 'rotating-file-stream';
import type { LogSink } from './log.ts';
import { makePrivateFolder } from './storage/files.ts';
import { escapeLine } from './terminal.ts';

const MAX_SIZE = '1M';
const OLD_FILES = 4;

export interface LogFile {
  write: LogSink;
  close(): Promise<void>;
}

export function logPath(dataDir: string): string {
  return join(dataDir, 'logs', 'hub.log');
}

/** One JSON object to a line, rotated by size. Only for the holder of the data folder's lock. */
export function openLogFile(dataDir: string): LogFile {
  const path = logPath(dataDir);
  let stream: RotatingFileStream | undefined;
  let ended: Promise<void> | undefined;
  let closed = false;

  function open(): RotatingFileStream {
    makePrivateFolder(dirname(path));
    const opened = createStream(path, { size: MAX_SIZE, rotate: OLD_FILES, mode: 0o600 });
    ended = finished(opened).catch(() => undefined);
    return opened;
  }

  return {
    write(entry) {
      if (closed) return;
      try {
        // A full disk ends the stream. It costs the lines of that time, and never the hub.
        if (!stream || stream.destroyed) stream = open();
      } catch {
        return;
      }
      stream.write(`${escapeLine(JSON.stringify({ time: new Date().toISOString(), ...entry }))}\n`);
    },
    async close() {
      closed = true;
      stream?.end();
      await ended;
    },
  };
}
