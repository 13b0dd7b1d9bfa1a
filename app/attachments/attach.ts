import type { TauClient } from '../../spec/runtime/client.ts';
import { oneAtATime } from '../../spec/runtime/one-at-a-time.ts';
import { explain } from '../backend/explain.ts';
import { MAX_FILES, type Outbox, type Upload } from '../drafts/outbox.svelte.ts';
import { uploadAttachment } from './api.ts';
import { isHeic } from './heic.ts';
import { scaleDown } from './scale-down.ts';
import { strings } from './strings.ts';

const MAX_BYTES = 20_000_000;

/** One file at a time, so that they keep their order and each is measured against those before it. */
const inOrder = oneAtATime();

/** Uploads what the owner chose and adds it to the draft. What cannot be attached is named, with the reason, and returned. */
export function attach(client: TauClient, outbox: Outbox, uploads: Upload[]): Promise<File[]> {
  return inOrder(() => attachEach(client, outbox, uploads));
}

async function attachEach(client: TauClient, outbox: Outbox, uploads: Upload[]): Promise<File[]> {
  const faults: string[] = [];
  const failed = new Set(uploads);
  for (const upload of uploads) {
    const fault = await attachOne(client, outbox, upload);
    outbox.uploads = outbox.uploads.filter((other) => other !== upload);
    if (fault === undefined || upload.cancel.signal.aborted) {
      failed.delete(upload);
      continue;
    }
    faults.push(strings.refused(upload.file.name, fault));
    outbox.uploadProblem = faults.join(' ');
    if (outbox.files.length >= MAX_FILES) break;
  }
  outbox.uploads = outbox.uploads.filter((other) => !uploads.includes(other));
  return [...failed].map(({ file }) => file);
}

/** Gives the reason if it fails. */
async function attachOne(
  client: TauClient,
  outbox: Outbox,
  { file, cancel }: Upload,
): Promise<string | undefined> {
  if (outbox.files.length >= MAX_FILES) return strings.tooMany;
  let content: File;
  try {
    // A folder, or a file that has moved, would otherwise fail like a lost connection.
    await file.slice(0, 1).arrayBuffer();
    content = await scaleDown(file);
  } catch {
    return strings.cannotOpen;
  }
  if (await isHeic(content)) return strings.brokenPhoto;
  if (outbox.files.reduce((sum, { bytes }) => sum + bytes, content.size) > MAX_BYTES) return strings.tooLarge;
  try {
    const stored = await uploadAttachment(client, content.name, content, cancel.signal);
    outbox.files = [...outbox.files, stored];
    return undefined;
  } catch (error) {
    return explain(error, strings.refusals);
  }
}
