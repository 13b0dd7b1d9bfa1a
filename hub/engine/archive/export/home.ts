import type { ArchivedSettings, ArchiveRecord, RoutineCall, TaskWork } from '../../../../generated/types.ts';
import { PERSONA_DOCUMENT, PROFILE_DOCUMENT } from '../../agent/prompt.ts';
import type { Core } from '../../core.ts';
import { ROLES } from '../../models/roles.ts';
import type { Ports } from '../../ports.ts';
import { listViews } from '../../schedule/entries.ts';
import type { View } from '../../schedule/kind.ts';
import { budgetsOf } from '../../spending/handlers.ts';
import { listFacts } from '../../tools/memory/facts.ts';
import { listSubs, readSub } from '../../tools/subs/files.ts';

/** All but the sessions. `onFault` hears of each file of the owner's that cannot be read. */
export function* homeRecords(
  { ports, kinds }: Core,
  onFault: (fault: string) => void,
): Generator<ArchiveRecord, void> {
  const { documents } = ports;
  yield settingsOf(ports);
  for (const fault of [PERSONA_DOCUMENT, PROFILE_DOCUMENT].map((name) => documents.faultOf?.(name)))
    if (fault) onFault(fault);

  for (const sub of listSubs(documents).map((name) => readSub(documents, name))) {
    if ('fault' in sub) {
      onFault(sub.fault);
      continue;
    }
    const { name, about, persona, role, tools, web, public_note } = sub;
    yield { type: 'sub', name, about, persona, role, tools, public: sub.public, web, public_note };
  }

  for (const { text, session, updated_at } of listFacts(ports.sql))
    yield { type: 'fact', text, session, updated_at: Date.parse(updated_at) };

  for (const kind of kinds) {
    const { views, fault } = listViews(ports, kind);
    if (fault) onFault(fault);
    for (const view of views)
      yield kind.name === 'task' ? taskOf(view as View<TaskWork>) : routineOf(view as View<RoutineCall>);
  }
}

/** Each field is named here, so that no address, variable or key can come along. */
function settingsOf(ports: Ports): ArchivedSettings {
  const { language, timezone, models, disabledTools } = ports.settings();
  return {
    type: 'settings',
    language,
    timezone,
    persona: ports.documents.read(PERSONA_DOCUMENT) || undefined,
    profile: ports.documents.read(PROFILE_DOCUMENT) || undefined,
    disabled_tools: disabledTools?.length ? disabledTools : undefined,
    roles: ROLES.flatMap((role) => {
      const config = models.roles?.[role];
      return config?.model_id ? { role, provider: config.provider, model_id: config.model_id } : [];
    }),
    budgets: budgetsOf(ports).flatMap(({ scope, usd, period }) =>
      usd === undefined ? [] : { scope, usd, period },
    ),
  };
}

function routineOf({ id, name, trigger, state, tool, arguments: input }: View<RoutineCall>): ArchiveRecord {
  return { type: 'routine', id, name, trigger, state, tool, arguments: input };
}

function taskOf(task: View<TaskWork>): ArchiveRecord {
  const { id, name, trigger, state, prompt, role, tools, max_usd_per_run, notify } = task;
  return { type: 'task', id, name, trigger, state, prompt, role, tools, max_usd_per_run, notify };
}
