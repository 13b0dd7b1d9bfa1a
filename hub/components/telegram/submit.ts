import type { Handler } from '../../../spec/runtime/server.ts';
import { attachments } from '../../engine/features/attachments/index.ts';
import { queue } from '../../engine/features/queue/index.ts';
import {
  type Caller,
  type Core,
  findSession,
  findTurnByIdempotencyKey,
  removeUpload,
  turnHandlers,
} from '../../engine/index.ts';
import { type Content, Refusal } from './read-message.ts';

const BLANK = { path: {}, query: {}, header: {} };

interface Submission {
  session: string | undefined;
  /** With it, a message that comes again after a kill starts nothing more. */
  idempotencyKey: string;
  caller: Caller;
  /** Asked last, since reading the files takes time. */
  isAccepted: () => boolean;
}

/** Sends a message through the routes that the app uses. Returns its session, or undefined if the chat is no longer accepted. */
export async function submit(
  core: Core,
  { text, files }: Content,
  { session: wanted, idempotencyKey, caller, isAccepted }: Submission,
): Promise<string | undefined> {
  const { sql } = core.ports;
  const upload = core.use(attachments).handlers?.attachmentCreate as Handler<'attachmentCreate', Caller>;
  const queueAdd = core.use(queue).handlers?.queueAdd as Handler<'queueAdd', Caller>;
  const uploads: string[] = [];
  try {
    for (const { name, content } of files) {
      const reply = await upload({ ...BLANK, query: { name }, body: content }, caller);
      if (reply.status !== 201) throw new Refusal(reply.body.detail);
      uploads.push(reply.body.id);
    }
    if (!isAccepted()) return undefined;
    const request = {
      ...BLANK,
      header: { 'Idempotency-Key': idempotencyKey },
      body: { text, attachments: uploads },
    };
    const session = wanted && findSession(sql, wanted)?.id;
    const reply = await (session
      ? queueAdd({ ...request, path: { id: session } }, caller)
      : turnHandlers(core).turnCreate(request, caller));
    if (reply.status !== 200 && reply.status !== 201) throw new Refusal(reply.body.detail);
    return session ?? findTurnByIdempotencyKey(sql, idempotencyKey)?.session;
  } finally {
    // Only those that no message took.
    for (const id of uploads) await removeUpload(core.ports, id);
  }
}
