import type {
  ArchivedAction,
  ArchivedMessage,
  ArchivedSession,
  ArchivedTurn,
} from '../../../../generated/types.ts';
import type { CallResult } from '../../gate/call.ts';
import { type Caller, DEFAULT_GUARD } from '../../gate/caller.ts';
import type { Sql } from '../../ports.ts';
import { keepResult } from '../../schedule/tasks/briefing.ts';
import { indexTurn } from '../../sessions/search.ts';
import { ancestorsOf, appendMessage, type NewMessage, readMessage } from '../../sessions/transcript.ts';
import { oneRow } from '../../storage/rows.ts';
import { insertEvent } from '../../turns/events.ts';
import type { TurnRow } from '../../turns/store.ts';

/** So that Activity does not show these actions as this home's own. */
const IMPORTED: Caller = { channel: 'archive', guard: DEFAULT_GUARD };

interface Place {
  session: ArchivedSession;
  parent: TurnRow | null;
  /** The turn whose message it answers anew. */
  sibling: TurnRow | null;
  /** True if it becomes the end of the branch that the session shows. */
  shown: boolean;
}

/** Stores a turn that has ended. It gets no row in `spend`, so no budget counts it. */
export function storeTurn(sql: Sql, turn: ArchivedTurn, { session, parent, sibling, shown }: Place): void {
  let head = sibling?.message ?? parent?.head ?? null;
  if (turn.retry && head !== null) {
    const last = readMessage(sql, head);
    if (last.role === 'assistant') head = last.parent;
  }
  const added = turn.messages.map(
    (message) => (head = appendMessage(sql, session.id, toStored(sql, message, head))),
  );
  const message = turn.retry ? null : (sibling?.message ?? added[0] ?? null);
  const end = turn.events.at(-1)?.event;
  const { key } = oneRow<{ key: number }>(
    sql,
    `INSERT INTO turns (id, session, parent, message, role, started_at, head, stop_reason)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING key`,
    turn.id,
    session.id,
    parent?.key ?? null,
    message,
    turn.role ?? null,
    turn.started_at,
    head,
    end?.type === 'end' ? end.stop_reason : 'interrupt',
  );
  for (const { at, event } of turn.events) {
    const own = event.type === 'turn' && { turn: turn.id, session: session.id };
    // A row has neither among its fields.
    const unnumbered = { ...event, ...own, v: undefined, seq: undefined };
    insertEvent(sql, key, unnumbered, at);
  }
  turn.actions?.forEach((action, index) =>
    storeAction(sql, `${turn.id}/imported/${index}`, session.id, action),
  );
  indexTurn(sql, key);
  if (turn.task_result) keepResult(sql, { key, id: turn.id, session: session.id });

  const answered = head !== null && readMessage(sql, head).role !== 'user';
  sql.exec(
    `UPDATE sessions SET last_turn = COALESCE(?, last_turn), message_count = message_count + ?,
     updated_at = MAX(updated_at, ?) WHERE id = ?`,
    shown ? key : null,
    Number(message !== null && !sibling) + Number(answered),
    session.updated_at,
    session.id,
  );
}

function toStored(sql: Sql, message: ArchivedMessage, parent: number | null): NewMessage {
  switch (message.type) {
    case 'user': {
      const { text, files = [], note, sent_on } = message;
      const part = <Type extends string>(type: Type, words?: string): { type: Type; text: string }[] =>
        words === undefined ? [] : [{ type, text: words }];
      const attached = files.map((file) => ({ type: 'file' as const, file }));
      const parts = [...part('text', text), ...attached, ...part('briefing', note), ...part('time', sent_on)];
      return { parent, role: 'user', parts };
    }
    case 'assistant':
      return {
        parent,
        role: 'assistant',
        parts: message.parts.map((part) =>
          part.type === 'text'
            ? { type: 'text', text: part.text }
            : { type: 'tool_call', id: part.id, tool: part.tool, input: part.input },
        ),
      };
    case 'result': {
      const { id, tool, status, text, files } = message;
      return { parent, role: 'tool', parts: [{ type: 'tool_result', id, tool, status, text, files }] };
    }
    case 'summary': {
      const { text, keeps, request = 0, result_bytes } = message;
      const earlier = ancestorsOf(sql, parent, { count: Math.max(keeps, request) });
      return {
        parent,
        role: 'user',
        parts: [{ type: 'summary', text, request: earlier[request - 1], resultBytes: result_bytes }],
        keepsFrom: earlier.slice(0, keeps).at(-1) ?? (parent ?? 0) + 1,
      };
    }
  }
}

function storeAction(sql: Sql, call: string, session: string, action: ArchivedAction): void {
  const { at, tool, tier, input, effect = null, status, summary = '' } = action;
  const result: CallResult | undefined = status && { status, text: summary, summary, approval: null };
  // An erased session leaves its actions behind, without their words.
  sql.exec(
    `INSERT OR REPLACE INTO actions (call, session, tool, tier, input, caller, started_at, result, effect)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    call,
    session,
    tool,
    tier,
    JSON.stringify(input),
    JSON.stringify(IMPORTED),
    at,
    result ? JSON.stringify(result) : null,
    effect,
  );
}
