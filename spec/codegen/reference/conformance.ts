import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse } from '@decimalturn/toml-patch';
import { rules } from '../../runtime/conformance-rules.ts';
import { tolerances } from '../../runtime/conformance-tolerances.ts';
import { rootDir } from '../tree.ts';
import { blocks, code, heading, table } from './markdown.ts';

interface PlantedFault {
  fault: string;
  must?: string;
  case: string;
  rule: string;
}

export async function renderConformance(): Promise<string> {
  const planted = await readFile(join(rootDir, 'conformance/faults/planted.toml'), 'utf8');
  const { faults } = parse(planted) as { faults: PlantedFault[] };
  const rowsOf = (meanings: Record<string, string>): string[][] =>
    Object.entries(meanings).map(([name, meaning]) => [code(name), meaning]);
  return blocks(
    heading(1, 'Conformance rules'),
    'What a failure of the [conformance suite](../conformance.md) means, and what the suite is known to catch.',
    heading(2, 'Rules'),
    'Every failure names one of these.',
    table(['Rule', 'Means'], rowsOf(rules)),
    heading(2, 'Tolerances'),
    "A backend's events must equal the transcript's, except for this:",
    table(['Tolerance', 'What and why'], rowsOf(tolerances)),
    heading(2, 'Planted faults'),
    'A test plants each of these in the example backend, and demands that the case fails with the rule. The last column ' +
      'quotes the [turn protocol](turn-protocol.md), the [REST API](rest.md) or the [tools](tools.md).',
    table(
      ['Case', 'Catches', 'Rule', 'The reference says'],
      faults
        .toSorted((one, other) => one.case.localeCompare(other.case, 'en'))
        .map(({ fault, must = '', case: name, rule }) => [code(name), fault, code(rule), must]),
    ),
  );
}
