import type { Feature } from '../../core/engine/feature.ts';
import { runningTurns } from '../../core/sessions/turns.ts';
import { advance, hold } from './advance.ts';
import { queueArchive } from './archive.ts';
import { queueHandlers } from './handlers.ts';
import { eraseQueue, queueOf, takeItem, toQueuedMessage } from './store.ts';

/** Messages that wait for the running turn, or join it. List it last: its `onTurnEnd` begins the next turn. */
export const queue: Feature = {
  name: 'queue',
  capabilities: ['queue'],
  sessionTables: { queue: 8 },
  start(core) {
    const { sql } = core.ports;
    return {
      handlers: queueHandlers(core),
      viewSession({ id }) {
        const items = queueOf(sql, id);
        return items.length > 0 ? { queued: items.map(toQueuedMessage) } : {};
      },
      steering({ session }) {
        const item = queueOf(sql, session).find(({ state }) => state === 'steer');
        return item && { ...item, take: () => takeItem(sql, item) };
      },
      onTurnEnd: (commit, turn, ending) => advance(core, commit, turn, ending),
      // A lock lets a task's run finish, and what waits behind that must not start either.
      onLock(commit) {
        for (const { session } of runningTurns(sql)) hold(core, commit, session);
      },
      erase: ({ id }) => eraseQueue(sql, id),
      archive: queueArchive(core.ports),
    };
  },
};
