import { createReadStream, createWriteStream } from 'node:fs';
import { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { constants, createGunzip, createGzip } from 'node:zlib';
import { createTarDecoder, createTarPacker } from 'modern-tar';

const CHUNK_BYTES = 256 * 1024;

export interface TarEntry {
  name: string;
  bytes: number;
  content: AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

/** Writes a new private `.tar.gz`, and syncs it. */
export async function writeTarball(path: string, entries: Iterable<TarEntry>): Promise<void> {
  const { readable, controller } = createTarPacker();
  async function pack(): Promise<void> {
    for (const { name, bytes, content } of entries) {
      const writer = controller.add({ name, size: bytes, mode: 0o600 }).getWriter();
      for await (const chunk of content) await writer.write(chunk);
      await writer.close();
    }
    controller.finalize();
  }
  await Promise.all([
    pipeline(
      readable,
      createGzip({ level: constants.Z_BEST_SPEED, chunkSize: CHUNK_BYTES }),
      createWriteStream(path, { flags: 'wx', mode: 0o600, flush: true }),
    ),
    pack().catch((error: unknown) => {
      controller.error(error);
      throw error;
    }),
  ]);
}

/** `take` must read each content. Only when this resolves has gzip's checksum vouched for what it was given. */
export async function readTarball(path: string, take: (entry: TarEntry) => Promise<void>): Promise<void> {
  const { readable, writable } = createTarDecoder({ strict: true });
  async function unpack(): Promise<void> {
    for await (const { header, body } of readable) {
      if (header.type === 'directory') await body.cancel();
      else await take({ name: header.name, bytes: header.size, content: body });
    }
  }
  await Promise.all([
    pipeline(createReadStream(path), createGunzip({ chunkSize: CHUNK_BYTES }), Writable.fromWeb(writable)),
    unpack(),
  ]);
}
