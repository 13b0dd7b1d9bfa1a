import { refName, type Schema } from '../schema.ts';
import { type Catalog, describeShape, lookUp } from './fields.ts';
import { anchor, blocks, heading, jsonFence, tomlFence } from './markdown.ts';

const FILES = [
  { root: 'Config', title: 'tau.toml', show: tomlFence },
  { root: 'HostSettings', title: "The host's settings", show: jsonFence },
  { root: 'SubSettings', title: 'Sub-tau files', show: tomlFence },
  { root: 'Fixture', title: 'The conformance fixture', show: jsonFence },
];

interface Table {
  title: string;
  about?: string;
  schema: Schema;
}

export function renderConfig(read: (root: string) => Schema): string {
  const catalog: Catalog = { schemas: {}, links: new Map() };
  const sections = FILES.map(({ root, title, show }) => {
    const schema = read(root);
    Object.assign(catalog.schemas, schema.$defs);
    const tables = findTables(schema, catalog);
    return blocks(
      heading(2, title),
      schema.description,
      ...(schema.examples ?? []).map(show),
      describeShape(schema, catalog),
      ...tables.map((found) =>
        blocks(heading(3, found.title), found.about, describeShape(found.schema, catalog)),
      ),
    );
  });
  return blocks(heading(1, 'Settings'), 'A `?` marks a key that may be left out.', ...sections);
}

/** The tables under `schema` that have no section yet, in the order of the file. Each gets its link. */
function findTables(schema: Schema, catalog: Catalog): Table[] {
  if (!schema.$ref) {
    const { properties = {}, additionalProperties: entry } = schema;
    if (typeof entry === 'object') return findTables(entry, catalog);
    return Object.values(properties).flatMap((field) => findTables(field, catalog));
  }
  const name = refName(schema.$ref);
  const target = lookUp(catalog, name);
  if (catalog.links.has(name)) return [];
  if (Object.keys(target.properties ?? {}).length === 0) return findTables(target, catalog);

  // A table's doc comment is its heading, and perhaps a colon and a sentence.
  const [title = name, sentence] = target.description?.endsWith('.')
    ? [name, target.description]
    : (target.description?.split(': ') ?? []);
  catalog.links.set(name, `[table](${anchor('', title)})`);
  return [{ title, about: sentence?.replace(/\.?$/, '.'), schema: target }, ...findTables(target, catalog)];
}
