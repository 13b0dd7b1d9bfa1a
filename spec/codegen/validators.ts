import { Ajv2020, type Options } from 'ajv/dist/2020.js';
import standaloneCode from 'ajv/dist/standalone/index.js';
import addFormats from 'ajv-formats';
import { build } from 'esbuild';
import type { ApiDocument, Operation } from './operations.ts';
import { rewrite, type Schema, useAdditionalProperties } from './schema.ts';
import { rootDir, type Tree } from './tree.ts';

interface Validator {
  schema: Schema;
  /** The name in `types.ts` of what it accepts. */
  type?: string;
}

export function requestValidatorName(operation: Operation, place: string): string {
  return `${operation.id}_${place}`;
}

/** Validators are compiled ahead because workerd forbids `eval`, and split so that a backend loads only what it needs. */
export async function renderValidators(
  api: ApiDocument,
  operations: Operation[],
  files: Record<'Config' | 'HostSettings' | 'SubSettings' | 'RoutinesFile' | 'ArchiveRecord', Schema>,
): Promise<Tree> {
  const bodies: Record<string, Validator> = {};
  const parameters: Record<string, Validator> = {};
  for (const operation of operations) {
    if (operation.body) bodies[requestValidatorName(operation, 'body')] = { schema: operation.body };
    for (const [place, schema] of Object.entries(operation.parameters)) {
      parameters[requestValidatorName(operation, place)] = { schema };
    }
  }
  const answers = operations.flatMap(({ responses }) =>
    Object.values(responses).flatMap((body) => body?.schema ?? []),
  );
  const responses = Object.fromEntries(
    [...answers, 'HistoryBlock'].map((type) => [
      `validate${type}`,
      { type, schema: { $ref: `#/$defs/${type}` } },
    ]),
  );
  const shared = api.components.schemas;
  return new Map([
    ...(await renderModule('bodies', bodies, shared, {})),
    ...(await renderModule('parameters', parameters, shared, { coerceTypes: true })),
    ...(await renderModule('responses', responses, shared, {})),
    ...(await renderModule(
      'config',
      { validateConfig: { type: 'Config', schema: files.Config } },
      {},
      { allErrors: true },
    )),
    ...(await renderModule(
      'host',
      { validateHostSettings: { type: 'HostSettings', schema: files.HostSettings } },
      {},
      // A variable may arrive as text, whatever its type.
      { coerceTypes: true },
    )),
    ...(await renderModule(
      'subs',
      { validateSubSettings: { type: 'SubSettings', schema: files.SubSettings } },
      {},
      {},
    )),
    ...(await renderModule(
      'schedules',
      {
        validateRoutinesFile: { type: 'RoutinesFile', schema: files.RoutinesFile },
        validateTrigger: { type: 'Trigger', schema: { $ref: '#/$defs/Trigger' } },
      },
      shared,
      {},
    )),
    ...(await renderModule(
      'archive',
      { validateArchiveRecord: { type: 'ArchiveRecord', schema: rewrite(files.ArchiveRecord, tellByType) } },
      {},
      {},
    )),
  ]);
}

/** The JSON Schema emitter writes no discriminator, and without one a fault is reported of every choice. */
function tellByType(node: Schema): void {
  if (node.oneOf) Object.assign(node, { type: 'object', discriminator: { propertyName: 'type' } });
}

async function renderModule(
  name: string,
  validators: Record<string, Validator>,
  shared: Record<string, Schema>,
  options: Options,
): Promise<Tree> {
  const ajv = new Ajv2020({ ...options, discriminator: true, code: { source: true, esm: true } });
  addFormats(ajv, ['date-time', 'int32', 'double']);
  ajv.addSchema(forAjv({ $defs: shared }, '#'), 'api');
  const entries = Object.entries(validators);
  for (const [key, { schema }] of entries) ajv.addSchema(forAjv(schema, schema.$defs ? '#' : 'api#'), key);

  // Bundling pulls in the few helpers that Ajv's output loads with `require`.
  const { outputFiles } = await build({
    stdin: {
      contents: standaloneCode(ajv, Object.fromEntries(entries.map(([key]) => [key, key]))),
      resolveDir: rootDir,
    },
    bundle: true,
    format: 'esm',
    minify: true,
    lineLimit: 200,
    write: false,
  });
  const declarations = entries.map(
    ([key, { type }]) => `export declare const ${key}: Validate<${type ? `types.${type}` : 'unknown'}>;\n`,
  );
  const imports = `import type * as types from '../types.ts';\nimport type { Validate } from '../validate.ts';\n\n`;
  return new Map([
    [`validators/${name}.js`, outputFiles.map((file) => file.text).join('')],
    [`validators/${name}.d.ts`, imports + declarations.join('')],
  ]);
}

function forAjv(schema: Schema, refBase: string): Schema {
  return rewrite(schema, (node) => {
    useAdditionalProperties(node);
    delete node.$id;
    delete node.description;
    delete node.examples;
    delete node.discriminator?.mapping;
    if (node.$ref)
      node.$ref = node.$ref.replace(/^#\/(components\/schemas|\$defs)/, () => `${refBase}/$defs`);
  });
}
