import { codeOf, ConfigError } from '../server/failure.ts';

/** The limit of `TurnRequest.text`. */
const MAX_MESSAGE_LENGTH = 200_000;
/** A character, or a line's end, is up to two units of a string. */
const MAX_UNITS = 2 * MAX_MESSAGE_LENGTH;

function tooLong(): ConfigError {
  return new ConfigError(`A message holds at most ${MAX_MESSAGE_LENGTH.toLocaleString('en')} characters.`);
}

export function demandFits(text: string): void {
  if (Array.from(text).length > MAX_MESSAGE_LENGTH) throw tooLong();
}

/** All that is piped in, without a BOM and with plain line ends. It stops reading once that cannot fit a message. */
export async function readPiped(input: AsyncIterable<Uint8Array>): Promise<string> {
  let text = '';
  for await (const chunk of decode(input)) {
    text += chunk;
    if (text.length > MAX_UNITS) throw tooLong();
  }
  return text.replaceAll('\r\n', '\n');
}

/** The same line by line, each as it comes. */
export async function* pipedLines(input: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let rest = '';
  for await (const chunk of decode(input)) {
    const lines = (rest + chunk).split(/\r?\n/);
    rest = lines.pop() ?? '';
    yield* lines;
    if (rest.length > MAX_UNITS) throw tooLong();
  }
  yield rest;
}

async function* decode(input: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  try {
    for await (const bytes of input) yield decoder.decode(bytes, { stream: true });
    yield decoder.decode();
  } catch (error) {
    if (codeOf(error) !== 'ERR_ENCODING_INVALID_ENCODED_DATA') throw error;
    throw new ConfigError('The piped input is not UTF-8 text. Convert it, or attach the file in the app.');
  }
}
