import type { ValueNode } from '@humanwhocodes/momoa';
import type { RoutinesFile } from '../../../generated/types.ts';
import { describeError } from '../../../spec/runtime/validate.ts';
import { hashOf, NewerFormat, withLineFeeds } from '../../engine/index.ts';
import { momoa, validators } from './libraries.cjs';

/** Reads the text of `routines.json`. What it throws names the line. */
export function parseRoutines(text: string): RoutinesFile {
  if (text.trim() === '') return { version: 1, routines: [] };
  const root = parseSyntax(withLineFeeds(text));
  refuseRepeatedKeys(root);
  const parsed: unknown = JSON.parse(text);
  const { version } = Object(parsed) as { version?: unknown };
  if (typeof version === 'number' && version > 1) throw new NewerFormat(`format ${version}`);
  const { validateRoutinesFile } = validators();
  if (!validateRoutinesFile(parsed)) {
    const [error] = validateRoutinesFile.errors ?? [];
    const line = lineOf(root, error?.instancePath.split('/').slice(1) ?? []);
    throw new Error(`line ${line}: ${error ? describeError('file', error) : 'this is not valid'}`);
  }
  const ids = parsed.routines.map(({ id }) => id);
  const twin = ids.findIndex((id, index) => ids.indexOf(id) !== index);
  if (twin !== -1) {
    const line = lineOf(root, ['routines', String(twin), 'id']);
    throw new Error(`line ${line}: two routines have the id ${String(ids[twin])}; give this one another`);
  }
  // This throws for what cannot be hashed, such as the number 1e999.
  hashOf(parsed);
  return parsed;
}

/** `JSON.parse` gives no position for the commonest slips, such as a comma before a `]`. */
function parseSyntax(text: string): ValueNode {
  try {
    return momoa().parse(text).body;
  } catch (error) {
    const { line, column } = error as { line: number; column: number };
    throw new Error(`line ${line}, column ${column}: this is not valid JSON`, { cause: error });
  }
}

function childrenOf(node: ValueNode): [key: string, value: ValueNode][] {
  if (node.type === 'Array') return node.elements.map(({ value }, index) => [String(index), value]);
  if (node.type !== 'Object') return [];
  return node.members.map(({ name, value }) => [name.type === 'String' ? name.value : name.name, value]);
}

function refuseRepeatedKeys(node: ValueNode): void {
  const seen = new Set<string>();
  for (const [key, value] of childrenOf(node)) {
    if (seen.has(key)) throw new Error(`line ${value.loc.start.line}: "${key}" is given twice`);
    seen.add(key);
    refuseRepeatedKeys(value);
  }
}

function lineOf(node: ValueNode, [key, ...rest]: string[]): number {
  const child = childrenOf(node).find(([name]) => name === key);
  return child ? lineOf(child[1], rest) : node.loc.start.line;
}
