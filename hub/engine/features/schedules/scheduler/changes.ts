import type { ScheduleChange } from '../../../../../generated/types.ts';
import type { Commit } from '../../../core/log/log.ts';
import { hashOf } from '../../../core/util/hash.ts';
import { approvedHash, type Entry, FAILURES_TO_PAUSE, fingerprintsOf, publishSchedule } from './entries.ts';
import { dropRuns, openRunOf, type ScheduleRef } from './history.ts';
import type { AnyKind, Definition, Scheduler } from './kind.ts';
import { firstDueMs, isFarAhead } from './slots.ts';
import { deleteRow, findRow, saveRow, type ScheduleRow } from './store.ts';
import { settleOverdue } from './tick.ts';

/** A file that cannot be written undoes the change. A crash between the two leaves it `unapproved` at worst. */
function change(core: Scheduler, ref: ScheduleRef, work: (commit: Commit) => void): void {
  core.log.commit(
    (commit) => {
      work(commit);
      publishSchedule(core, commit, ref);
    },
    { durable: true },
  );
  core.armWake();
}

function writeDefinition(kind: AnyKind, definition: Definition): void {
  const file = kind.file?.();
  if (!file) return;
  const all = file.read();
  const index = all.findIndex(({ id }) => id === definition.id);
  file.write(index < 0 ? [...all, definition] : all.with(index, definition));
}

/** Stores what the owner has just approved, as a new schedule or in the place of one. */
export function saveApproved(
  core: Scheduler,
  kind: AnyKind,
  definition: ScheduleRow['definition'],
  nowMs: number,
): void {
  const { ports } = core;
  const old = findRow(ports.sql, kind.name, definition.id);
  const sameTimes = old && hashOf(old.definition.trigger) === hashOf(definition.trigger) ? old : undefined;
  const lastSlotMs = sameTimes ? trustedLastSlot(sameTimes, nowMs) : 0;
  // An edit is taken as the repair of what failed, but not as the end of the owner's own pause.
  const paused = old !== undefined && old.paused && old.failures < FAILURES_TO_PAUSE;
  const names = kind.toolsOf(definition.work);
  const tools = core.gate.tools();
  const fingerprints = fingerprintsOf(names, tools);
  const byTool =
    kind.name === 'routine' && names.length > 1
      ? Object.fromEntries(names.map((name) => [name, fingerprintsOf([name], tools)]))
      : undefined;
  change(core, { kind: kind.name, id: definition.id }, (commit) => {
    const settled = old && settleOverdue(core, commit, old);
    const dueMs = paused ? null : firstDueMs(definition.trigger, Math.max(nowMs, lastSlotMs), nowMs);
    saveRow(ports.sql, {
      kind: kind.name,
      definition,
      hash: approvedHash(definition, fingerprints),
      fingerprints,
      exactKeys: true,
      byTool,
      targets: kind.targetsOf?.(definition.work),
      approvedAtMs: nowMs,
      dueMs,
      lastSlotMs,
      paused,
      skipNext: settled?.skipNext === true && (paused || dueMs !== null),
      failures: 0,
      firedMs: old?.firedMs,
    });
    writeDefinition(kind, definition);
  });
}

/** The changes that need no approval. */
export function updateSchedule(core: Scheduler, entry: Entry, wanted: ScheduleChange): void {
  const { kind, ref, definition, row } = entry;
  const name = wanted.name?.trim() ?? definition.name;
  change(core, ref, (commit) => {
    if (row) {
      const movesSlots = wanted.paused === true || wanted.skip_next === true;
      const settled = movesSlots ? settleOverdue(core, commit, row) : row;
      const moved = withPause(settled, wanted.paused ?? row.paused, core.ports.clock.now());
      const skipNext = (wanted.skip_next ?? moved.skipNext) && (moved.paused || moved.dueMs !== null);
      saveRow(core.ports.sql, { ...moved, skipNext, definition: { ...row.definition, name } });
    }
    if (name !== definition.name) writeDefinition(kind, { ...definition, name });
  });
}

function withPause(row: ScheduleRow, paused: boolean, nowMs: number): ScheduleRow {
  if (paused === row.paused) return row;
  if (paused) return row.dueMs === null ? row : { ...row, paused, dueMs: null };
  const lastSlotMs = trustedLastSlot(row, nowMs);
  const approvedAtMs = isFarAhead(row.approvedAtMs, nowMs) ? nowMs : row.approvedAtMs;
  const dueMs = firstDueMs(row.definition.trigger, Math.max(nowMs, lastSlotMs), approvedAtMs);
  return { ...row, paused, dueMs, lastSlotMs, approvedAtMs, failures: 0, toldOfClock: undefined };
}

/** Resuming or approving confirms that the clock is right now, so a last slot far in the future is dropped. */
function trustedLastSlot({ lastSlotMs }: ScheduleRow, nowMs: number): number {
  return isFarAhead(lastSlotMs, nowMs) ? 0 : lastSlotMs;
}

export async function removeSchedule(core: Scheduler, { kind, ref }: Entry): Promise<void> {
  const { sql } = core.ports;
  const running = openRunOf(sql, ref);
  change(core, ref, () => {
    deleteRow(sql, ref.kind, ref.id);
    dropRuns(sql, ref);
    const file = kind.file?.();
    file?.write(file.read().filter(({ id }) => id !== ref.id));
  });
  if (running) await kind.stop?.(running);
}
