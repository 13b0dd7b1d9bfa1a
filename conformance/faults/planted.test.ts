import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from '@decimalturn/toml-patch';
import { beforeAll, expect, test } from 'vitest';
import { rules } from '../../spec/runtime/conformance-rules.ts';
import { packageRoot } from '../runner/package-root.ts';
import { formatText } from '../runner/report.ts';
import { runConformance } from '../runner/run.ts';
import { readTranscripts } from '../runner/transcript.ts';
import { faults as proxyFaults } from './faults.ts';
import { exampleCopy } from './testing/example-copy.ts';

const read = (...path) => readFileSync(join(packageRoot, ...path), 'utf8');
const { faults } = parse(read('conformance/faults/planted.toml'));
const transcripts = readTranscripts();

function run({ case: name, edits }) {
  return runConformance({
    targets: [exampleCopy(edits)],
    transcripts,
    format: 'openai',
    filter: new RegExp(`^${name}$`),
  });
}

function expectCaught(results, rule) {
  expect(results, formatText(results)).toMatchObject([
    { status: 'failed', rule, request: expect.stringMatching(/^[A-Z]+ \//) },
  ]);
}

// These begin first and are judged last, so that their waiting costs no time.
const waiting = faults.filter(({ waits }) => waits);
beforeAll(() => {
  for (const fault of waiting) fault.results = run(fault);
});

test.concurrent.for(faults.filter(({ waits }) => !waits))('$case catches: $fault', async (fault) =>
  expectCaught(await run(fault), fault.rule),
);

test.for(waiting)('$case catches: $fault', async ({ results, rule }) => expectCaught(await results, rule));

/** The items of the lists between two headings of a page of the reference, each on one line. */
function listItems(page, from, to) {
  const text = read('docs/reference', page);
  const part = text.slice(
    text.indexOf(`\n## ${from}\n`),
    text.indexOf(to, text.indexOf(`\n## ${from}\n`) + 1),
  );
  return [...part.matchAll(/^(?:-|\d+\.) (.+(?:\n +.+)*)/gm)].map(([, item]) => item.replaceAll(/\s+/g, ' '));
}

const quotes = [...faults, ...proxyFaults].flatMap(({ must }) => must ?? []);
const reference = ['turn-protocol.md', 'rest.md', 'tools.md']
  .map((page) => read('docs/reference', page))
  .join('\n');

test("each of the reference's rules for a backend, and each `must`, has a fault that breaks it", () => {
  const musts = [
    ...listItems('turn-protocol.md', 'Transport', '\n## A whole turn'),
    ...listItems('rest.md', 'Access', '\n## '),
    ...reference.match(/^.*\bmust\b.*$/gm),
  ];
  const forClients = /^Clients ignore|The client drops|`needs_base_url`/;
  const unbroken = musts.filter((must) => !quotes.some((quote) => must.includes(quote)));
  expect(unbroken.filter((must) => !forClients.test(must))).toEqual([]);
});

test('each rule that a failure can name has a fault that breaks it', () => {
  const broken = [...faults, ...proxyFaults].map(({ rule }) => rule);
  // A backend that never answers has a test of its own in faults.test.ts, with a short deadline.
  expect(Object.keys(rules).filter((rule) => !broken.includes(rule))).toEqual(['answers']);
});

test('each fault quotes the reference as it stands', () => {
  const flowing = reference.replaceAll(/\s+/g, ' ');
  expect(quotes.filter((quote) => !flowing.includes(quote))).toEqual([]);
});
