import type { FileRef } from '../../../../generated/types.ts';
import type { Core } from '../../core/engine/feature.ts';
import type { ChatFile } from '../../core/sessions/chat-files.ts';
import { isFileOf } from '../../core/sessions/files.ts';
import { letOthersRun } from '../../core/util/waiting.ts';
import { attachments, type FileText, type Passage } from '../attachments/index.ts';
import type { DocumentText } from '../documents/index.ts';
import { dropPassages, indexPassage, isIndexed, markIndexed } from './passage-index.ts';
import { passagesOf, searchedText } from './passages.ts';

const PASSAGES_PER_STEP = 100;

/** Puts the files of projects into the index, in steps that hold nothing else up. */
export class Indexer {
  readonly #core: Core;
  /** By file. */
  readonly #running = new Map<string, Promise<void>>();

  constructor(core: Core) {
    this.#core = core;
  }

  indexParsed(project: string, file: FileRef, document: DocumentText): Promise<void> {
    const { texts } = this.#core.use(attachments);
    return this.#once(project, file, () => texts.keep(file.id, document).then(() => texts.find(file.id)));
  }

  /** For a file that came in an archive, or whose indexing a crash cut off. False if it gives no text. */
  async ensure(project: string, source: ChatFile): Promise<boolean> {
    const { ports, closing } = this.#core;
    if (isIndexed(ports.sql, source.file.id)) return true;
    await this.#once(project, source.file, async () => {
      const text = await this.#core.use(attachments).texts.open(source, closing);
      return text && 'refused' in text ? undefined : text;
    });
    return isIndexed(ports.sql, source.file.id);
  }

  #once(project: string, file: FileRef, open: () => Promise<FileText | undefined>): Promise<void> {
    const running =
      this.#running.get(file.id) ??
      open()
        .then((text) => text && this.#index(project, file, text))
        .finally(() => this.#running.delete(file.id));
    this.#running.set(file.id, running);
    return running;
  }

  async #index(project: string, { id, name }: FileRef, text: FileText): Promise<void> {
    const { ports, closing } = this.#core;
    const { sql } = ports;
    const passages = passagesOf(text);
    // A crash may have left some.
    sql.transaction(() => dropPassages(sql, id));
    // The owner may remove the file between two steps.
    while (!closing.aborted && isFileOf(sql, project, id)) {
      const isDone = sql.transaction(() => {
        for (let count = 0; count < PASSAGES_PER_STEP; count++) {
          const passage = passages.next().value as Passage | undefined;
          if (!passage) {
            markIndexed(sql, id);
            return true;
          }
          indexPassage(sql, { file: id, start: passage.start }, searchedText(name, passage));
        }
        return false;
      });
      if (isDone) return;
      await letOthersRun();
    }
  }
}
