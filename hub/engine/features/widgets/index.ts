import type { ArchiveHooks, Feature } from '../../core/engine/feature.ts';
import type { Ports } from '../../ports.ts';
import { MAX_PINNED, widgetHandlers } from './handlers.ts';
import { renderUi } from './render-ui.ts';
import { countPinned, deleteWidgets, readWidget, saveWidgetState, setPinnedAt, widgetsOf } from './store.ts';
import { strings } from './strings.ts';

export { MAX_STATE_BYTES } from './handlers.ts';

/** What the model draws in a chat, and the state that each drawing keeps. */
export const widgets: Feature = {
  name: 'widgets',
  capabilities: ['widgets'],
  sessionTables: { widgets: 1 },
  start: ({ ports }) => ({
    tools: [renderUi],
    handlers: widgetHandlers(ports),
    erase: (session) => deleteWidgets(ports.sql, session.id),
    archive: widgetArchive(ports),
  }),
};

function widgetArchive(ports: Ports): ArchiveHooks {
  const { sql } = ports;
  return {
    exportTurn(turn) {
      const kept = widgetsOf(sql, turn);
      return { widgets: kept.length > 0 ? kept : undefined };
    },
    importTurn(turn, archived, { note }) {
      const t = strings[ports.settings().language];
      for (const { id, state, pinned_at } of archived.widgets ?? []) {
        const place = { session: turn.session, turn: turn.id, widget: id };
        const own = readWidget(sql, place);
        const json = JSON.stringify(state);
        if (own.state !== null || own.pinned) {
          if (state !== null && JSON.stringify(own.state) !== json) note('kept', t.keptWidget);
          continue;
        }
        saveWidgetState(sql, place, json);
        if (pinned_at === undefined) continue;
        if (countPinned(sql) < MAX_PINNED) setPinnedAt(sql, place, pinned_at);
        else note('full', t.pinsFull);
      }
    },
  };
}
