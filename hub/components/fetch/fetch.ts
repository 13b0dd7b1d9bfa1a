import type { FetchConfig } from '../../../generated/types.ts';
import { addressIn, mayConnect, type Web } from '../../engine/features/fetch/index.ts';
import { portOf } from '../../engine/index.ts';
import { hubReaders } from '../../server/readers.ts';
import { runInThread, threadFile } from '../../server/threads.ts';
import type { Resolver } from './request.ts';
import { listedIn, privateRefusal } from './settings.ts';

const PARSE_TIMEOUT_MS = 10_000;

/** The web as the hub reaches it. `config` is read at each use. */
export function hubWeb(config: () => FetchConfig | undefined, resolve?: Resolver): Web {
  return {
    allowedHosts: () => listedIn(config()).allow,
    refusal(url) {
      const isBarred = addressIn(url.hostname) && !mayConnect(url.hostname, portOf(url), listedIn(config()));
      return isBarred ? privateRefusal(url.hostname) : undefined;
    },
    request: async (url, options) =>
      (await import('./request.ts')).request(url, { ...options, listed: listedIn(config()), resolve }),
    readers: hubReaders,
    toText: (content, signal) =>
      runInThread({
        file: threadFile(import.meta.filename, 'to-text'),
        data: content,
        timeoutMs: PARSE_TIMEOUT_MS,
        tooSlow: `The page could not be turned into text within ${PARSE_TIMEOUT_MS / 1000} seconds.`,
        signal,
      }),
  };
}
