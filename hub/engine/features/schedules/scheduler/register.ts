import { toolSpecs } from '../../../../../generated/tool-specs.ts';
import type { ScheduleProposal, WrittenTrigger } from '../../../../../generated/types.ts';
import { engineStrings } from '../../../core/engine/strings.ts';
import { defineTool, type Tool, type ToolContext, type ToolOutput } from '../../../core/gate/tool.ts';
import { hashOf } from '../../../core/util/hash.ts';
import { newId } from '../../../core/util/ids.ts';
import { describeTime } from '../../../core/util/time.ts';
import { deviceFault } from '../events/check.ts';
import { strings as eventStrings } from '../events/strings.ts';
import type { ZonedTrigger } from '../triggers/firings.ts';
import { previewTrigger } from '../triggers/preview.ts';
import { type Resolved, resolveTrigger } from '../triggers/resolve.ts';
import { saveApproved } from './changes.ts';
import { deviceOf, fileFault, findEntry, fingerprintsOf, triggerContext } from './entries.ts';
import type { ScheduleKind, Scheduler } from './kind.ts';
import { shortSchema, TRIGGER_SHAPES } from './offer.ts';
import { findRow } from './store.ts';
import { strings } from './strings.ts';

export const REGISTRATION = {
  routine: { add: 'add_routine', edit: 'edit_routine', idLetter: 'r' },
  task: { add: 'schedule_task', edit: 'edit_task', idLetter: 'k' },
} as const;

export interface ScheduleRequest {
  name: string;
  trigger: WrittenTrigger;
}

/** The two tier-2 tools through which every schedule of a kind comes to be, from a chat, a form or the CLI. */
export function registrationTools<Request extends ScheduleRequest, Work>(
  core: Scheduler,
  kind: ScheduleKind<Request, Work>,
): Tool[] {
  const { ports } = core;
  const names = REGISTRATION[kind.name];
  const spec = toolSpecs[names.add];
  const t = (): typeof strings.en => strings[ports.settings().language];
  const resolve = ({ trigger }: Request): Resolved =>
    resolveTrigger(trigger, triggerContext(core, ports.clock.now()));

  function check(input: Request): string | undefined {
    if (input.name.trim() === '') return t().blankName;
    const { trigger, fault } = resolve(input);
    if (!trigger) return fault;
    const deviceProblem = deviceFault(trigger, ports.settings().language, core.devices);
    return deviceProblem ?? kind.check(kind.workOf(input)) ?? fileFault(ports, kind);
  }

  function propose(input: Request): ScheduleProposal {
    const { trigger, fault } = resolve(input);
    if (!trigger) throw new Error(fault);
    return {
      name: input.name.trim(),
      ...previewTrigger(
        trigger,
        ports.settings().language,
        ports.clock.now(),
        undefined,
        deviceOf(core, trigger),
      ),
      ...kind.propose(kind.workOf(input), trigger),
    };
  }

  function save(id: string, input: Request, { proposal, language }: ToolContext): ToolOutput {
    if (!proposal) throw new Error('No schedule was approved.');
    // The zone is the one on the card, even if the owner's has changed since. The fingerprint holds the rest.
    const { name } = proposal;
    const trigger = proposal.trigger as ZonedTrigger;
    // Its last time can pass after `check`, while the gate waits for the disk. It would then never run.
    const nowMs = ports.clock.now();
    const { fault } = resolveTrigger(trigger, triggerContext(core, nowMs));
    if (fault) throw new Error(fault);
    saveApproved(core, kind, { id, name, trigger, work: kind.workOf(input) }, nowMs);
    const dueMs = findRow(ports.sql, kind.name, id)?.dueMs;
    const next =
      dueMs && trigger.kind !== 'event' ? ` It first runs on ${describeTime(dueMs, trigger.timezone)}.` : '';
    return {
      text: `${strings.en.saved(kind.name, name)} Its id is ${id}.${next}`,
      summary: strings[language].saved(kind.name, name),
      cards: [{ kind: kind.name, id }],
    };
  }

  const shared = {
    ...spec,
    tier: 2 as const,
    mainOnly: true,
    propose,
    reason: ({ trigger }: Request): string =>
      trigger.kind === 'event'
        ? eventStrings[ports.settings().language].reason(kind.name)
        : t().reason[kind.name],
    fingerprintFor(input: Request): string {
      const work = kind.workOf(input);
      return hashOf([
        work,
        fingerprintsOf(kind.toolsOf(work), core.gate.tools()),
        ...(kind.targetsOf?.(work) ?? []),
      ]);
    },
  };
  const add = defineTool<Request>({
    ...shared,
    instructions: TRIGGER_SHAPES,
    sentSchema: () => shortSchema(spec.inputSchema),
    check,
    effect: (input) => t().add(kind.name, input.name.trim(), propose(input).when),
    run: (input, context) => save(newId(names.idLetter), input, context),
  });
  /** `revision` is the hash of the definition that the edit began from, which may change while it waits. */
  const edit = defineTool<Request & { id: string; revision?: string }>({
    ...shared,
    name: names.edit,
    formOnly: true,
    inputSchema: {
      ...spec.inputSchema,
      properties: { id: { type: 'string' }, revision: { type: 'string' }, ...spec.inputSchema.properties },
      required: ['id', ...spec.inputSchema.required],
    },
    check(input) {
      const entry = findEntry(core, kind, input.id);
      if (!entry) return t().noSuch(kind.name);
      const isStale = input.revision !== undefined && input.revision !== hashOf(entry.definition);
      return isStale ? engineStrings[ports.settings().language].changedMeanwhile : check(input);
    },
    effect: (input) => t().edit(kind.name, input.name.trim(), propose(input).when),
    run: (input, context) => save(input.id, input, context),
  });
  return [add, edit];
}
