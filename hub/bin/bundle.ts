import { globSync, rmSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import { build, type BuildOptions, type OutputOptions, type Plugin } from 'rolldown';
import { root } from './fingerprint.js';

/** By the name of the file that each becomes. */
type Entries = Record<string, string>;

const MAIN = join(root, 'hub', 'cli', 'main.ts');
const RUN = join(root, 'hub', 'server', 'run.ts');
const LOADER = join(root, 'hub', 'bin', 'loader.ts');

/** Only for CommonJS can `loader.ts` keep compiled functions. */
const COMMONJS: OutputOptions = {
  format: 'cjs',
  strict: true,
  exports: 'named',
  dynamicImportInCjs: false,
  entryFileNames: '[name].cjs',
  chunkFileNames: '[name]-[hash].cjs',
};

const COMMAND: OutputOptions = {
  ...COMMONJS,
  // Left alone, what a launch loads is split into some ninety chunks, and Node pays for each.
  codeSplitting: { groups: [{ name: 'tau', test: (path) => path === MAIN || path === RUN }] },
  // The function that Node would put around a module. `loader.ts` calls it.
  postBanner: ({ isEntry }) =>
    isEntry ? '(function (exports, require, module, __filename, __dirname) {' : '',
  postFooter: ({ isEntry }) => (isEntry ? '})' : ''),
};

/** Bundles the `tau` command, and returns its inputs. What is imported on first use stays a chunk of its own. */
export async function bundleHub(outdir: string): Promise<string[]> {
  rmSync(outdir, { recursive: true, force: true });
  const threads = globSync(join(root, 'hub', '{components/*,server}', '*.thread.ts'));
  const libraries: Entries = {};
  const plugins = [setApart(libraries)];
  const results = await Promise.all([
    build({ ...optionsFor({ tau: MAIN }, { dir: outdir, ...COMMAND }), plugins }),
    // Apart, so that a thread does not load the whole hub for one helper. In one folder, where `threadFile` looks.
    build({ ...optionsFor({ main: LOADER, ...entriesOf(threads) }, { dir: outdir }), plugins }),
  ]);
  results.push(await build(optionsFor(libraries, { dir: outdir, ...COMMONJS })));
  return results.flatMap(({ output }) =>
    output.flatMap((file) => ('moduleIds' in file ? file.moduleIds : [])),
  );
}

/** Leaves what a `libraries.cjs` requires on first use to a file of its own, which it adds to `entries`. */
function setApart(entries: Entries): Plugin {
  return {
    name: 'set-apart',
    resolveId(source, importer = '') {
      if (basename(importer) !== 'libraries.cjs') return null;
      const { name } = parse(source);
      entries[name] = source.startsWith('.') ? join(dirname(importer), source) : source;
      return { id: `./${name}.cjs`, external: true };
    },
  };
}

function entriesOf(paths: string[]): Entries {
  return Object.fromEntries(paths.map((path) => [basename(path, '.ts'), path]));
}

function optionsFor(input: Entries, output: OutputOptions): BuildOptions {
  return {
    input,
    cwd: root,
    platform: 'node',
    // Otherwise an entry is a stub that loads the real chunk.
    preserveEntrySignatures: 'allow-extension',
    transform: {
      target: 'node24',
      define: output.format === 'cjs' ? {} : { __filename: 'import.meta.filename' },
    },
    // These find their WebAssembly beside themselves.
    external: /^(@jitl\/quickjs-wasmfile-release-sync|chardetng-wasm)/,
    output: {
      ...output,
      comments: false,
      // Names stay, so that a stack in the log can be read. One wide character doubles the memory that a chunk takes.
      minify: { mangle: false, codegen: { asciiOnly: true } },
    },
  };
}
