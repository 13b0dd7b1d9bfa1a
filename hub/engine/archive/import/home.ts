import type { ArchivedFact, ArchivedSub } from '../../../../generated/types.ts';
import type { Core } from '../../core.ts';
import { obstacleTo, tidyFact } from '../../tools/memory/facts.ts';
import { findSub, writeSub } from '../../tools/subs/files.ts';
import { complete } from '../../tools/subs/format.ts';
import { unusableTool, wideningOf } from '../../tools/subs/save.ts';
import type { Tally } from './tally.ts';

const WORDS = ['about', 'persona', 'role', 'public_note'] as const;

/** It comes without tools and closed to others. The note has the edit that asks for them. */
export function addSub({ ports }: Core, archived: ArchivedSub, tally: Tally): void {
  const { documents } = ports;
  const { say } = tally;
  const { name } = archived;
  const wanted = complete(archived);
  const isNew = !findSub(documents, name);
  if (isNew) writeSub(documents, name, { ...wanted, tools: [], public: false, web: false });
  const own = findSub(documents, name);
  if (!own || 'fault' in own || WORDS.some((key) => own[key] !== wanted[key])) {
    tally.note({ kind: 'sub', name, reason: 'kept', detail: say.keptSub });
    return;
  }
  tally.count('subs', isNew ? 'added' : 'present');

  const { added_tools, switched_on } = wideningOf(own, wanted);
  const missing = added_tools.filter((tool) => unusableTool([tool], ports.tools()));
  const tools = added_tools.filter((tool) => !missing.includes(tool));
  if (missing.length > 0)
    tally.note({ kind: 'sub', name, reason: 'unusable', detail: say.toolsMissing(missing.join(', ')) });
  if (tools.length + switched_on.length === 0) return;
  const edit = {
    ...wanted,
    revision: own.revision,
    tools: [...own.tools, ...tools],
    public: own.public || wanted.public,
    web: own.web || wanted.web,
  };
  const detail = say.subHeld(tools.join(', '), switched_on.length > 0);
  tally.note({ kind: 'sub', name, reason: 'needs_approval', detail, edit });
}

export function addFact({ ports: { sql }, log }: Core, fact: ArchivedFact, tally: Tally): void {
  const { text, session = null, updated_at } = fact;
  const obstacle = obstacleTo(sql, { text });
  if (obstacle?.kind === 'full')
    tally.note({ kind: 'fact', name: text, reason: 'full', detail: tally.say.memoryFull });
  if (obstacle?.kind === 'known') tally.count('facts', 'present');
  if (obstacle) return;
  log.commit((commit) => {
    sql.exec(
      'INSERT INTO facts (text, updated_at, session) VALUES (?, ?, ?)',
      tidyFact(text),
      updated_at,
      session,
    );
    commit.publish({ v: 1, type: 'memory' });
  });
  tally.count('facts', 'added');
}
