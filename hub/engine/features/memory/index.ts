import type { ArchivedFact } from '../../../../generated/types.ts';
import { oneValue } from '../../core/db/rows.ts';
import type { Core, Feature, ImportReport } from '../../core/engine/feature.ts';
import { readTranscript } from '../../core/sessions/messages.ts';
import { firstMessageOf } from '../../core/sessions/turns.ts';
import { sleep } from '../../core/util/waiting.ts';
import { rewriteIndex } from '../search/index.ts';
import {
  checkFactChange,
  FACT_INDEX_SCRUB,
  FACTS_SCRUB,
  indexOldFacts,
  removeFactsOfProject,
  writeFact,
} from './changes.ts';
import { copiesIn, forgetCopies, noteCopies, QUOTING_TOOLS, removeWaitingCopies } from './copies.ts';
import { FACT_WORDS, factsIfFew, listFacts } from './facts.ts';
import { memoryHandlers } from './handlers.ts';
import { blankOldFacts } from './old-facts.ts';
import { factsForPrompt, recallForMessage } from './recall.ts';
import { strings } from './strings.ts';
import { memoryTools } from './tools.ts';

/** Each commit writes to the index, so facts share one. Requests are served between commits. */
const FACTS_PER_COMMIT = 100;
/** Few, because an owner who tidies the facts is deleting the next one meanwhile. */
const INDEX_PAGES_PER_STEP = 16;

/** Facts that tau keeps between chats, and its search of earlier ones. They outlast the chat that they came from. */
export const memory: Feature = {
  name: 'memory',
  capabilities: ['memory'],
  sessionTables: { facts: 1, fact_copies: 17 },
  scrubs: {
    [FACTS_SCRUB]: blankOldFacts,
    [FACT_INDEX_SCRUB]: (sql, progress) => rewriteIndex(sql, FACT_WORDS, progress, INDEX_PAGES_PER_STEP),
  },
  start(core) {
    const { sql } = core.ports;
    indexOldFacts(sql);
    return {
      tools: memoryTools(core),
      handlers: memoryHandlers(core),
      // While the prompt has every fact, there is nothing to recall.
      presentTools: (tools) => tools.filter(({ name }) => name !== 'recall' || !factsIfFew(sql)),
      prompt: (history, subject) => factsForPrompt(core, history, subject),
      // A summary or a note would keep a fact where deleting it could not reach.
      unquotedTools: QUOTING_TOOLS,
      onOwnerText: (session, text, message) => recallForMessage(core, session, text, message),
      onTurnEnd: (_commit, turn) => removeWaitingCopies(sql, turn.session),
      erase: (session) => forgetCopies(sql, session.id),
      countInProject: (project) => ({
        facts: oneValue<number>(sql, 'SELECT COUNT(*) FROM facts WHERE project = ?', project),
      }),
      eraseProject: (commit, project) => removeFactsOfProject(core.ports, commit, project),
      archive: {
        *export() {
          for (const { text, session, project, pinned, updated_at } of listFacts(sql))
            yield { type: 'fact', text, session, project, pinned, updated_at: Date.parse(updated_at) };
        },
        async import(records, report) {
          const facts = records.filter((record) => record.type === 'fact');
          for (let start = 0; start < facts.length; start += FACTS_PER_COMMIT) {
            core.closing.throwIfAborted();
            core.log.commit((commit) => {
              for (const fact of facts.slice(start, start + FACTS_PER_COMMIT)) importFact(core, fact, report);
              commit.publish({ v: 1, type: 'memory' });
            });
            await sleep(0, core.closing);
          }
        },
        importTurn(turn, _archived, { isNew }) {
          if (isNew && turn.head !== null)
            noteCopies(
              sql,
              turn.session,
              copiesIn(readTranscript(sql, turn.head, firstMessageOf(sql, turn))),
            );
        },
      },
    };
  },
};

function importFact(core: Core, record: ArchivedFact, report: ImportReport): void {
  const { text, session, project, pinned, updated_at: atMs } = record;
  const refusal = checkFactChange(core.ports.sql, { text, project, pinned });
  const detail = strings[core.ports.settings().language].memoryFull;
  if (refusal?.kind === 'full') report.note({ kind: 'fact', name: text, reason: 'full', detail });
  if (refusal?.kind === 'known') report.count('facts', 'present');
  // With no room among the pinned facts, it comes unpinned.
  if (refusal && refusal.kind !== 'pinsFull') return;
  writeFact(core.ports, { text, session, project, pinned: pinned && !refusal, atMs });
  report.count('facts', 'added');
}
