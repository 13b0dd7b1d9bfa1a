import { configDefaults } from '../../../generated/config-defaults.ts';
import type { Core } from '../core.ts';
import { newId } from '../ids.ts';
import { isoTime } from '../time.ts';
import type { Commit } from '../turns/log.ts';
import { findEntry, publishSchedule } from './entries.ts';
import { addRun, lastRun, openRunOf, saveRun, type ScheduleRef } from './history.ts';
import { messages } from './messages.ts';
import { beginRun, endRun, openRun, tellOwner } from './runs.ts';
import { type Slots, sortSlots } from './slots.ts';
import { saveRow, type ScheduleRow } from './store.ts';

/** No wake-up is punctual. Even with no grace period, a backend that was up may be this late. */
const LATENESS_MS = 60_000;

type Missed = NonNullable<Slots['missed']>;

/**
 * Deals with every slot of a schedule that has come. One durable commit records them and moves the schedule
 * on, and only then does anything run, so no slot can come twice. Returns the run's promise, if it has one.
 */
export function tick(core: Core, row: ScheduleRow): Promise<unknown> | undefined {
  const { ports, log } = core;
  const {
    language,
    graceMinutes = configDefaults.RoutinesConfig.grace_minutes,
    schedulesOff,
  } = ports.settings();
  const say = messages[language];
  const kind = core.kinds.find(({ name }) => name === row.kind);
  if (!kind || row.dueMs === null) throw new Error(`The ${row.kind} ${row.definition.id} cannot be due.`);

  const nowMs = ports.clock.now();
  const earliestMs = Math.min(nowMs - graceMinutes * 60_000, Math.max(nowMs - LATENESS_MS, core.startedAtMs));
  const slots = sortSlots(row, row.dueMs, nowMs, earliestMs);
  const { skippedMs, missed, runMs } = slots;
  const entry = findEntry(ports, kind, row.definition.id);
  const obstacle = entry?.obstacle;
  const hold =
    (schedulesOff ? say.switchedOff : undefined) ??
    (obstacle?.kind === 'tool_gone' ? undefined : obstacle?.text) ??
    (entry && openRunOf(ports.sql, entry.ref) && say.overlap);
  if (entry && runMs !== undefined && !hold && kind.isFull?.()) {
    core.slotsHeldAtMs = nowMs;
    return undefined;
  }

  const record = (commit: Commit): ReturnType<typeof beginRun> | undefined => {
    saveRow(ports.sql, {
      ...row,
      dueMs: slots.nextMs,
      lastSlotMs: runMs ?? skippedMs ?? row.lastSlotMs,
      skipNext: false,
      toldOfClock: undefined,
    });
    // It was taken out of its file. Its approval stays, in case it is put back.
    if (!entry) return undefined;
    const { ref } = entry;
    if (skippedMs !== undefined) recordSkipped(core, ref, skippedMs);
    if (hold) {
      const firstMs = missed?.firstMs ?? runMs;
      const count = (missed?.count ?? 0) + Number(runMs !== undefined);
      if (firstMs !== undefined && !extendMissed(core, ref, count, hold))
        recordMissed(core, commit, row, { firstMs, count }, hold);
    } else {
      if (missed) recordMissed(core, commit, row, missed, whyLate(core, row, missed));
      if (runMs !== undefined && !obstacle) return beginRun(core, commit, kind, entry.definition, runMs);
      if (runMs !== undefined && obstacle)
        endRun(core, commit, openRun(core, ref, runMs).run.id, { status: 'failed', summary: obstacle.text });
    }
    publishSchedule(core, commit, ref);
    return undefined;
  };
  return log.commit(record, { durable: true })?.launch();
}

/**
 * Records the slots that have come and that no wake-up has dealt with, as when a command finds the hub off.
 * A pause or an edit would otherwise lose them, and a skip would be spent on one of them.
 */
export function settleOverdue<Work>(
  core: Core,
  commit: Commit,
  row: ScheduleRow<Work>,
  why?: string,
): ScheduleRow<Work> {
  const nowMs = core.ports.clock.now();
  if (row.dueMs === null || row.dueMs > nowMs) return row;
  const { skippedMs, missed, nextMs } = sortSlots(row, row.dueMs, nowMs, nowMs + 1);
  if (skippedMs !== undefined) recordSkipped(core, { kind: row.kind, id: row.definition.id }, skippedMs);
  if (missed) recordMissed(core, commit, row, missed, why ?? whyLate(core, row, missed));
  return { ...row, dueMs: nextMs, lastSlotMs: skippedMs ?? row.lastSlotMs, skipNext: false };
}

function whyLate({ ports, kinds, slotsHeldAtMs }: Core, row: ScheduleRow<unknown>, missed: Missed): string {
  const say = messages[ports.settings().language];
  const canWait = kinds.some((kind) => kind.name === row.kind && kind.isFull !== undefined);
  return canWait && missed.firstMs <= slotsHeldAtMs ? say.crowded : say.asleep;
}

function recordSkipped({ ports }: Core, ref: ScheduleRef, slotMs: number): void {
  const summary = messages[ports.settings().language].skipped;
  addRun(ports.sql, ref, { id: newId('x'), cause: 'clock', at: isoTime(slotMs), status: 'skipped', summary });
}

/** A cause that lasts is told once, and counted from then on. */
function extendMissed({ ports: { sql } }: Core, ref: ScheduleRef, count: number, why: string): boolean {
  const last = lastRun(sql, ref);
  if (last?.run.status !== 'missed' || last.run.summary !== why) return false;
  saveRun(sql, { ...last, run: { ...last.run, missed_count: (last.run.missed_count ?? 0) + count } });
  return true;
}

function recordMissed(
  core: Core,
  commit: Commit,
  row: ScheduleRow<unknown>,
  { firstMs, count }: Missed,
  why: string,
): void {
  const { language } = core.ports.settings();
  const { id, trigger } = row.definition;
  const added = addRun(
    core.ports.sql,
    { kind: row.kind, id },
    {
      id: newId('x'),
      cause: 'clock',
      at: isoTime(firstMs),
      status: 'missed',
      summary: why,
      missed_count: count,
    },
  );
  const first = new Date(firstMs).toLocaleString(language, {
    dateStyle: 'medium',
    timeStyle: 'short',
    hourCycle: 'h23',
    timeZone: trigger.timezone,
  });
  commit.note('run_missed', { [row.kind]: id, due: isoTime(firstMs), count });
  tellOwner(core, commit, added, 'missed', messages[language].missed(count, first, why));
}
