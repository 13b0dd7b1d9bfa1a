import { once } from 'node:events';
import { globSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire, stripTypeScriptTypes } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, vi } from 'vitest';
import { freePort } from '../../runner/launch.ts';
import { packageRoot } from '../../runner/package-root.ts';

const cwd = join(packageRoot, 'conformance/example-backend');
const example = globSync('*.ts', { cwd, exclude: ['*.test.ts'] }).map((file) => [
  file,
  readFileSync(join(cwd, file), 'utf8'),
]);

// The copies lie in an author's project, so that they share one loaded `tau` and one Hono.
const project = mkdtempSync(join(tmpdir(), 'tau-faults-'));
beforeAll(() => {
  writeFileSync(join(project, 'package.json'), '{"type": "module"}');
  symlinkSync(join(packageRoot, 'node_modules'), join(project, 'node_modules'));
  mkdirSync(join(project, 'copies/node_modules'), { recursive: true });
  symlinkSync(packageRoot, join(project, 'copies/node_modules/tau'));
  vi.spyOn(console, 'log').mockImplementation(() => undefined);
});
afterAll(() => rmSync(project, { recursive: true }));

/** Node would strip the same files again for each copy. */
const stripped = new Map();

/** The folder of a copy of the example backend with these edits, in JavaScript. */
function plant(edits) {
  const sources = new Map(example);
  for (const [file, text, replacement] of edits) {
    expect(sources.get(file).split(text), `${file} must hold this once: ${text}`).toHaveLength(2);
    sources.set(
      file,
      sources.get(file).replace(text, () => replacement),
    );
  }
  const folder = mkdtempSync(join(project, 'copies/example-'));
  for (const [file, source] of sources) {
    if (!stripped.has(source)) stripped.set(source, stripTypeScriptTypes(source).replaceAll(".ts'", ".js'"));
    writeFileSync(join(folder, file.replace('.ts', '.js')), stripped.get(source));
  }
  return folder;
}

/** A restart loads a new copy on the same state. */
async function launchHere(edits, fixture, modelUrl) {
  const port = await freePort();
  const settings = {
    TAU_PORT: port,
    TAU_MODEL_URL: modelUrl,
    TAU_STATE_DIR: mkdtempSync(join(project, 'state-')),
    TAU_FIXTURE: JSON.stringify(fixture),
  };
  let load;
  async function start() {
    load = createRequire(join(plant(edits), 'main.js'));
    Object.assign(process.env, settings);
    await once(load('./main.js').server, 'listening');
    backend.cookie = load('./front-door.js').cookie;
  }
  const backend = {
    url: `http://127.0.0.1:${port}`,
    output: () => `tau-pairing-code ${load('./front-door.js').pairingCode}`,
    async stop() {
      // As after a kill, nothing more is stored, sent or asked of the model.
      load('./store.js').StoredMap.prototype.set = Map.prototype.set;
      const { server } = load('./main.js');
      server.close().closeAllConnections();
      for (const turn of load('./turn.js').turns.values()) turn.stop.abort();
      await once(server, 'close');
    },
    async restart(whileDown) {
      await backend.stop();
      await whileDown();
      await start();
    },
  };
  await start();
  return backend;
}

/** The example backend with these edits, as a target. It runs in this process, since one of its own takes ten times the work. */
export function exampleCopy(edits = []) {
  return { name: 'example', launch: (fixture, modelUrl) => launchHere(edits, fixture, modelUrl) };
}
