import type { Feature } from '../../core/engine/feature.ts';
import { fetchUrl } from './fetch-url.ts';
import { addResults, addTyped, forgetAddresses } from './known-addresses.ts';
import { LongPages } from './long-pages.ts';
import type { Web } from './web.ts';

export { foundPages } from './known-addresses.ts';
export { addressIn, isPrivate, type Listed, mayConnect, parseRange } from './private-addresses.ts';
export { NotPublic, PAGE_HEADERS, type Web, type WebResponse } from './web.ts';

/**
 * `fetch_url`. What a chat may read unasked is noted as it happens, and never worked out from the history. So an
 * imported chat brings no trust, and no export holds any.
 */
export const fetchPages: Feature<Web> = {
  name: 'fetch',
  sessionTables: { known_addresses: 14, unasked_reads: 14 },
  start({ ports: { sql }, outsideRequests }, web) {
    const pages = new LongPages();
    const request: Web['request'] = (url, options) => {
      outsideRequests.count += 1;
      return web.request(url, options);
    };
    return {
      tools: [fetchUrl(sql, { ...web, request }, pages)],
      onOwnerText(session, text, _message, token) {
        if (token === undefined) addTyped(sql, session, text);
      },
      onToolResult: (session, { found = [] }) => addResults(sql, session, found),
      erase({ id }) {
        forgetAddresses(sql, id);
        pages.forget(id);
      },
      // A backup may be anyone's file, and its counts are behind.
      afterRestore: () => forgetAddresses(sql),
    };
  },
};
