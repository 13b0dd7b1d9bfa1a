import type { Feature, FeatureParts } from '../../core/engine/feature.ts';
import { claimDue, deleteDeliveriesOf, nextDeliveryAtMs, recordTry } from './deliveries.ts';
import { DeliveryQueue } from './delivery-queue.ts';
import { inboxHandlers } from './handlers.ts';
import { countUnread, deleteItemsOf, hasItemsOf } from './items.ts';
import type { Messenger } from './messenger.ts';
import { strings } from './strings.ts';

export { deliveriesOf, releaseDeliveries } from './deliveries.ts';
export { DeliveryQueue } from './delivery-queue.ts';
export { type NewItem, postToInbox, rewriteAnnouncement } from './items.ts';
export { DeliveryError, type Messenger } from './messenger.ts';
export { notifyTool } from './notify.ts';

/** Stores results and reminders, and forwards them. The backend passes the messengers that are switched on. */
export const inbox: Feature<() => Messenger[], FeatureParts & { queue: DeliveryQueue }> = {
  name: 'inbox',
  capabilities: ['inbox'],
  sessionTables: { inbox: 1, deliveries: 1 },
  start(core, messengers) {
    const { sql, clock } = core.ports;
    const queue = new DeliveryQueue(core, messengers);
    return {
      queue,
      handlers: inboxHandlers(core),
      nextWakeMs: () => nextDeliveryAtMs(sql),
      wake: () => queue.deliverDue(),
      close: () => queue.close(),
      onDeleteOrUndo(commit, session) {
        if (hasItemsOf(sql, session)) commit.publish({ v: 1, type: 'inbox', unread: countUnread(sql) });
      },
      erase({ id }) {
        deleteItemsOf(sql, id);
        deleteDeliveriesOf(sql, id);
      },
      afterRestore() {
        const error = strings[core.ports.settings().language].restored;
        for (const waiting of claimDue(sql, Number.MAX_SAFE_INTEGER, clock.now()))
          recordTry(sql, waiting, error);
      },
    };
  },
};
