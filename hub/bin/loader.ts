// Becomes `dist/main.js`, which runs the bundle beside it. Node's own compile cache holds only a file's top level,
// so each function would be compiled again at every launch. This one holds all that a hub ran to answer a request.
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import Module, { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { Script } from 'node:vm';
import type * as Cli from '../cli/main.ts';

// An `import` would also load the streams and promises of `fs`.
const fs = process.getBuiltinModule('node:fs');

const ANSWERED = 'http.server.response.finish';

const bundlePath = join(import.meta.dirname, 'tau.cjs');
// V8 checks only a source's length, so the name changes whenever the bundle does.
const cachePath = join(import.meta.dirname, 'compiled', `tau-${fs.statSync(bundlePath).ctimeMs}`);

function compile(): Script {
  const cachedData = fs.existsSync(cachePath) ? fs.readFileSync(cachePath) : undefined;
  const source = fs.readFileSync(bundlePath);
  // It is all ASCII. Decoded so, it stays outside the heap, which would otherwise grow to hold it.
  const script = new Script(source.toString('latin1'), { filename: bundlePath, cachedData });
  // Otherwise these megabytes would stay until a full collection.
  source.buffer.transfer(0);
  if (script.cachedDataRejected === false) cachedData?.buffer.transfer(0);
  return script;
}

function saveCache(): void {
  unsubscribe(ANSWERED, saveCache);
  const draft = `${cachePath}.${process.pid}`;
  try {
    fs.mkdirSync(dirname(cachePath), { recursive: true });
    fs.writeFileSync(draft, script.createCachedData(), { flush: true });
    fs.renameSync(draft, cachePath);
  } catch {
    // An installation that cannot be written to only launches more slowly.
  }
}

const script = compile();
if (script.cachedDataRejected !== false) subscribe(ANSWERED, saveCache);

// The chunks that load on first use require the bundle, and must get this copy of it.
const require = createRequire(bundlePath);
const bundle = Object.assign(new Module(bundlePath), { filename: bundlePath, loaded: true });
require.cache[bundlePath] = bundle;
const define = script.runInThisContext() as (...scope: unknown[]) => void;
define(bundle.exports, require, bundle, bundlePath, import.meta.dirname);
await (bundle.exports as typeof Cli).main();
