import type { ArchivedRoutine, ImportProgress, ImportResult } from '../../../../generated/types.ts';
import type { Core } from '../../core.ts';
import { type Item, readArchive } from '../format/read.ts';
import type { Upload } from '../upload.ts';
import { addFact, addSub } from './home.ts';
import { addRoutines, addTask } from './schedules.ts';
import { SessionImport } from './session.ts';
import { addSettings } from './settings.ts';
import { Tally } from './tally.ts';

/**
 * Reads the archive twice: to its end first, so that a fault anywhere adds nothing, and then to add what is new.
 * Each turn is a transaction of its own, so an import that is cut off leaves whole chats, and another adds the rest.
 */
export async function importArchive(
  core: Core,
  upload: Upload,
  tell: (progress: ImportProgress) => void,
  signal: AbortSignal,
): Promise<ImportResult> {
  function read(phase: ImportProgress['phase']): AsyncGenerator<Item, void> {
    let told = -1;
    return readArchive(upload.parts(), (bytes) => {
      signal.throwIfAborted();
      const done = Math.floor((100 * bytes) / upload.bytes) / 100;
      if (done > told) tell({ type: 'progress', phase, done: (told = done) });
    });
  }

  // Their file is written once, and not for each.
  const routines: ArchivedRoutine[] = [];
  for await (const item of read('checking')) if (item.type === 'routine') routines.push(item);

  const tally = new Tally(core.ports);
  let session: SessionImport | undefined;
  for await (const item of read('adding')) {
    if (item.type === 'settings') await addSettings(core, item, tally);
    else if (item.type === 'sub') addSub(core, item, tally);
    else if (item.type === 'fact') addFact(core, item, tally);
    else if (item.type === 'task') addTask(core, item, tally);
    else if (item.type === 'file') await session?.addFile(item.file, item.content);
    else if (item.type === 'turn') session?.addTurn(item);
    else if (item.type === 'session') {
      session?.finish();
      session = new SessionImport(core, item, tally);
    }
  }
  session?.finish();
  addRoutines(core, routines, tally);
  return tally.result;
}
