import { Command, InvalidArgumentError, Option } from 'commander';
import { messageOf } from './failure.ts';
import type { Limitations } from './plan.ts';
import { DEFAULT_DEADLINE_MS } from './run.ts';

interface Flags extends Limitations {
  launch?: string;
  url?: string;
  cookie?: string;
  modelPort?: number;
  filter?: RegExp;
  transcripts?: string;
  record?: boolean;
  json?: string;
  junit?: string;
  knownFailures?: string;
  timeout: number;
}

/** Exits with 2 if the command line is wrong. */
export function readFlags(): Flags {
  return new Command('tau-conformance')
    .description(
      "Holds a backend to tau's spec. With neither --launch nor --url, it runs the hub and the host.",
    )
    .addOption(
      new Option('--launch <command>', 'a shell command that keeps the launch contract').conflicts([
        'url',
        'cookie',
        'modelPort',
      ]),
    )
    .option('--url <url>', 'a backend that already runs, with the default fixture', readUrl)
    .option('--cookie <header>', 'with --url: the Cookie header of a signed-in browser')
    .option(
      '--model-port <port>',
      'with --url: the loopback port at which the backend calls its model',
      readPort,
    )
    .addOption(
      new Option('--format <name>', 'the only wire format that the backend speaks').choices([
        'openai',
        'anthropic',
      ]),
    )
    .option('--no-restart', 'skip the cases that restart the backend')
    .option('--filter <pattern>', 'run the cases whose name matches this regular expression', readPattern)
    .option('--transcripts <folder>', 'run these transcripts instead of those that ship with tau')
    .option('--record', "write the backend's events into the transcripts")
    .option('--json <file>', 'write a JSON report')
    .option('--junit <file>', 'write a JUnit report')
    .option('--known-failures <file>', 'cases that are expected to fail, one on each line')
    .option(
      '--timeout <seconds>',
      'the longest wait for one answer or event',
      readSeconds,
      DEFAULT_DEADLINE_MS / 1000,
    )
    .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
    .parse()
    .opts<Flags>();
}

function readUrl(text: string): string {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol)) return url.origin;
  throw new InvalidArgumentError('It must look like http://127.0.0.1:7878.');
}

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('A port is a number from 1 to 65535.');
}

function readSeconds(text: string): number {
  if (Number(text) > 0 && Number(text) <= 3600) return Number(text);
  throw new InvalidArgumentError('It is a number above 0, up to 3600.');
}

function readPattern(text: string): RegExp {
  try {
    return new RegExp(text);
  } catch (error) {
    throw new InvalidArgumentError(messageOf(error));
  }
}
