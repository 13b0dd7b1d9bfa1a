import type { ArchivedRoutine, ArchivedTask, RoutineCall } from '../../../../generated/types.ts';
import type { Core } from '../../core.ts';
import type { Ports } from '../../ports.ts';
import { fileFault, publishSchedule } from '../../schedule/entries.ts';
import { hashOf } from '../../schedule/hash.ts';
import type { AnyKind, Definition } from '../../schedule/kind.ts';
import { deleteRow, findRow, NEVER_APPROVED, saveRow, type ScheduleRow } from '../../schedule/store.ts';
import { resolveTrigger } from '../../schedule/triggers/resolve.ts';
import type { Tally } from './tally.ts';

type Zoned = ScheduleRow['definition'];

/** A task has no file, so its row keeps the definition, with no slot and no approval. */
export function addTask(core: Core, task: ArchivedTask, tally: Tally): void {
  const { sql } = core.ports;
  const kind = core.kinds.find(({ name }) => name === 'task');
  const definition = kind && admit(core, kind, task, findRow(sql, 'task', task.id)?.definition, tally);
  if (!definition) return;
  core.log.commit((commit) => {
    saveRow(sql, {
      kind: 'task',
      definition,
      hash: NEVER_APPROVED,
      fingerprints: '',
      approvedAtMs: 0,
      dueMs: null,
      lastSlotMs: 0,
      paused: false,
      skipNext: false,
      failures: 0,
    });
    publishSchedule(core, commit, { kind: 'task', id: task.id });
  });
}

/** They go into their file, as if the owner had written them there. */
export function addRoutines(core: Core, routines: ArchivedRoutine[], tally: Tally): void {
  const { ports } = core;
  const kind = core.kinds.find(({ name }) => name === 'routine');
  const file = ports.routines?.();
  const fault = kind && file && routines.length > 0 ? fileFault(ports, kind) : undefined;
  if (!kind || !file || fault || routines.length === 0) {
    const detail = fault ?? tally.say.noRoutines;
    for (const { name } of routines)
      tally.note({ kind: 'routine', name, reason: fault ? 'busy' : 'unusable', detail });
    return;
  }
  const all = new Map(file.read().map((definition) => [definition.id, definition]));
  const added: string[] = [];
  for (const routine of routines) {
    const definition = admit(core, kind, routine, all.get(routine.id), tally);
    if (!definition) continue;
    all.set(routine.id, definition as Definition<RoutineCall>);
    added.push(routine.id);
  }
  if (added.length === 0) return;
  // A routine that was taken out of the file keeps its approval, which must not come back to life with it.
  core.log.commit(() => added.forEach((id) => deleteRow(ports.sql, 'routine', id)), { durable: true });
  file.write([...all.values()]);
  core.log.commit((commit) => added.forEach((id) => publishSchedule(core, commit, { kind: 'routine', id })));
}

/** The definition to store, if there is one. Either way, the tally hears of it. */
function admit(
  { ports }: Core,
  kind: AnyKind,
  archived: ArchivedRoutine | ArchivedTask,
  own: Definition<object> | undefined,
  tally: Tally,
): Zoned | undefined {
  const { id, name, state } = archived;
  const { say } = tally;
  const { language, timezone } = ports.settings();
  const zoned = ({ trigger }: Pick<Definition<object>, 'trigger'>): ReturnType<typeof resolveTrigger> =>
    resolveTrigger(trigger, { language, timezone, nowMs: -Infinity });
  const { trigger, fault } = zoned(archived);
  const work = kind.workOf(archived as never);
  const about = { kind: kind.name, name };
  if (own) {
    const isSame = hashOf([zoned(own).trigger, own.work]) === hashOf([trigger, work]);
    if (isSame) tally.count(`${kind.name}s`, 'present');
    else tally.note({ ...about, reason: 'kept', detail: say.keptSchedule });
    return undefined;
  }
  if (!trigger || state === 'finished') {
    tally.note({ ...about, reason: 'unusable', detail: fault ?? say.finished });
    return undefined;
  }
  tally.count(`${kind.name}s`, 'added');
  const lacking = lackingFor(ports, kind, work).join(', ');
  const detail = [say.unapproved, state === 'paused' && say.wasPaused, lacking && say.lacking(lacking)]
    .filter(Boolean)
    .join(' ');
  tally.note({ ...about, reason: 'needs_approval', detail });
  return { id, name, trigger, work };
}

/** The tools and channels that the work names, and this home does not have. */
function lackingFor(ports: Ports, kind: AnyKind, work: object): string[] {
  const channels = (ports.messengers?.() ?? []).map(({ channel }) => channel);
  const here = new Set(['app', ...channels, ...ports.tools().map(({ name }) => name)]);
  return [...kind.toolsOf(work), ...(kind.channelsOf?.(work) ?? [])].filter((name) => !here.has(name));
}
