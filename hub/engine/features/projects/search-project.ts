import { toolSpecs } from '../../../../generated/tool-specs.ts';
import type { ToolInputs } from '../../../../generated/types.ts';
import type { Core } from '../../core/engine/feature.ts';
import { defineTool, type Tool } from '../../core/gate/tool.ts';
import { projectFiles } from '../../core/sessions/chat-files.ts';
import { findFile } from '../../core/sessions/files.ts';
import { projectOf } from '../../core/sessions/projects.ts';
import { byteLength } from '../../core/util/text.ts';
import { attachments, type Passage, roomFor } from '../attachments/index.ts';
import type { Indexer } from './indexer.ts';
import { findPassages } from './passage-index.ts';
import { passageAt, searchedText } from './passages.ts';
import { countFiles } from './store.ts';
import { strings } from './strings.ts';

const MAX_PASSAGES = 8;
const PLACES_IN_SUMMARY = 3;
const MAX_UNREAD_NAMES = 10;

type Hit = Passage & { name: string };

export function searchProject(core: Core, indexer: Indexer): Tool {
  const { ports } = core;
  const { sql } = ports;
  return defineTool<ToolInputs['search_project']>({
    ...toolSpecs.search_project,
    tier: 0,
    needsSession: true,
    isOffered({ session }) {
      const project = projectOf(sql, session);
      return project !== undefined && countFiles(sql, project.id) > 0;
    },
    effect: ({ query }, language) => strings[language].search(query),
    async run({ query }, context) {
      const project = context.session === undefined ? undefined : projectOf(sql, context.session);
      if (!project) throw new Error('This chat is in no project.');
      const { texts } = core.use(attachments);
      const unread: string[] = [];
      for (const source of projectFiles(ports, project.id)) {
        context.signal.throwIfAborted();
        const hasText = await indexer.ensure(project.id, source);
        const pdf = source.file.pages === undefined ? undefined : texts.find(source.file.id)?.pdf;
        if (!hasText || (pdf && pdf.pagesWithoutText > pdf.pages / 2)) unread.push(source.name);
      }

      const found = findPassages(sql, project.id, query, ({ file, start }) => {
        const name = findFile(sql, file)?.name ?? '';
        const passage = passageAt(texts.find(file), start);
        return { hit: { name, ...passage }, text: searchedText(name, passage) };
      });
      const hits = fitted(found, roomFor(context));
      const places = [...new Set(hits.map(placeOf))].slice(0, PLACES_IN_SUMMARY);
      return {
        text: [leadOf(hits), ...hits.map(quote), ...unreadNote(unread)].join('\n\n'),
        summary: strings[context.language].found(places),
        outsideText: true,
      };
    },
  });
}

/** The first hit is always given. */
function fitted(found: Iterable<{ hit: Hit }>, bytes: number): Hit[] {
  const hits: Hit[] = [];
  let left = bytes;
  for (const { hit } of found) {
    left -= byteLength(quote(hit));
    if (left >= 0 || hits.length === 0) hits.push(hit);
    if (left < 0 || hits.length === MAX_PASSAGES) break;
  }
  return hits;
}

function placeOf({ name, place }: Hit): string {
  return place ? `${name}, ${place}` : name;
}

function leadOf(hits: Hit[]): string {
  return hits.length === 0
    ? '[No passage has any of these words. Try others, or the language of the files.]'
    : '[Best match first. To read around one, call read_attachment with its name and start.]';
}

function quote(hit: Hit): string {
  const { start, head, text } = hit;
  const table = head && !text.includes(head) ? `[The table begins:]\n${head}\n[The passage:]\n` : '';
  return `[${placeOf(hit)}, start=${start}]\n${table}${text.trimEnd()}`;
}

function unreadNote(names: string[]): string[] {
  if (names.length === 0) return [];
  const more = names.length > MAX_UNREAD_NAMES ? ` and ${names.length - MAX_UNREAD_NAMES} more` : '';
  return [
    `[Little or no text could be searched in ${names.slice(0, MAX_UNREAD_NAMES).join(', ')}${more}. They may be scans.]`,
  ];
}
