import { type AttachmentsHandlers, problem } from '../../../../spec/runtime/server.ts';
import { NO_SUCH_UPLOAD, refuseTooLarge } from '../../core/engine/attach.ts';
import type { Core, Feature, FeatureParts } from '../../core/engine/feature.ts';
import { chatFiles } from '../../core/sessions/chat-files.ts';
import { total } from '../../core/sessions/file-kinds.ts';
import { safeFileName } from '../../core/sessions/file-names.ts';
import {
  nextSweepAtMs,
  removeUpload,
  storeUpload,
  sweepUploads,
  unsentUploads,
} from '../../core/sessions/files.ts';
import type { Readers } from '../documents/index.ts';
import { FileTexts } from './file-texts.ts';
import { inspectUpload, type Refused, type Upload } from './inspect-upload.ts';
import { openDocument } from './quote.ts';
import { readAttachment } from './read-attachment.ts';

export type { FileText } from './file-texts.ts';
export type { Passage } from './passages.ts';
export { openDocument } from './quote.ts';
export { roomFor } from './read-attachment.ts';
export { placeIn, type Span, toLineEnd } from './spans.ts';

interface Parts extends FeatureParts {
  texts: FileTexts;
  /** Checks and parses a file that the owner sends. */
  inspect: (name: string, content: Uint8Array) => Promise<Upload | Refused>;
}

const MAX_UNSENT_FILES = 200;
const MAX_UNSENT_BYTES = 200_000_000;

const TOO_MANY = problem(
  429,
  'too_many_uploads',
  `At most ${MAX_UNSENT_FILES} files and 200 MB may wait unsent. Send or remove some.`,
);

function uploadHandlers(core: Core, { texts, inspect }: Parts): AttachmentsHandlers {
  const { ports } = core;
  return {
    async attachmentCreate({ query, body }) {
      const upload = await inspect(query.name, body);
      if ('status' in upload) return upload;
      const unsent = unsentUploads(ports.sql);
      if (unsent.length >= MAX_UNSENT_FILES || total(unsent, 'bytes') + body.length > MAX_UNSENT_BYTES)
        return TOO_MANY;
      const file = await storeUpload(ports, upload.facts, body);
      core.armWake();
      try {
        if (upload.document) await texts.keep(file.id, upload.document);
      } catch (error) {
        await removeUpload(ports, file.id);
        throw error;
      }
      return { status: 201, body: file };
    },

    async attachmentRemove({ path }) {
      return (await removeUpload(ports, path.id)) ? { status: 204 } : NO_SUCH_UPLOAD;
    },
  };
}

/** Uploads, until a message takes them, and the text that a model reads of a chat's files. */
export const attachments: Feature<Readers, Parts> = {
  name: 'attachments',
  capabilities: ['attachments'],
  start(core, readers) {
    const { ports } = core;
    const texts = new FileTexts(ports, readers, core.closing);
    const inspect: Parts['inspect'] = async (name, content) => {
      const options = { language: ports.settings().language, signal: core.closing };
      return (
        refuseTooLarge(ports, content.length) ?? inspectUpload(readers, safeFileName(name), content, options)
      );
    };
    return {
      texts,
      inspect,
      handlers: uploadHandlers(core, { texts, inspect }),
      tools: [readAttachment(texts, ({ at }) => chatFiles(ports, at))],
      async openDocument(source, signal) {
        const file = await texts.open(source, signal);
        return file && openDocument(file, ports.settings().language);
      },
      nextWakeMs: () => nextSweepAtMs(ports.sql),
      wake: () => sweepUploads(ports),
    };
  },
};
