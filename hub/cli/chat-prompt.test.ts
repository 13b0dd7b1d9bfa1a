import { PassThrough } from 'node:stream';
import { setImmediate as nextRound } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { ChatPrompt } from './chat-prompt.ts';

/** Each of `bursts` reaches the prompt in one go. */
async function typed(bursts, kept = '') {
  const input = new PassThrough();
  const prompt = new ChatPrompt({
    input,
    output: Object.assign(new PassThrough().resume(), { isTTY: true }),
  });
  prompt.keep(kept);
  const message = prompt.read();
  for (const keys of bursts) {
    input.write(keys);
    await nextRound();
    await nextRound();
  }
  return message;
}

test('a pasted text is one message, and waits for Enter', async () => {
  const marked = ['See: \x1b[200~one\\\r', '\ttwo\r\rthree\r\x1b[201~', 'ok?', '\r'];
  expect(await typed(marked)).toBe('See: one\\\n\ttwo\n\nthree\nok?');
  expect(await typed(['one\r\ntwo\r\nthr', 'ee\r'])).toBe('one\ntwo\nthree');
});

test('a backslash begins a new line, and Ctrl-C clears a draft before it leaves', async () => {
  expect(await typed(['one\\\r', 'two\r'])).toBe('one\ntwo');
  expect(await typed(['one\\\r', 'two\x03', 'three\r'])).toBe('three');
  expect(await typed(['one\x03', '\x03'])).toBeUndefined();
  expect(await typed(['\x04'])).toBeUndefined();
});

test('kept text waits for Enter, without its control keys', async () => {
  expect(await typed(['!\r'], 'one\x1b[A\x04\rtwo\n')).toBe('one\ntwo!');
});
