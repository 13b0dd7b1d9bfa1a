import { InvalidArgumentError } from 'commander';

/** A script's unset variable gives an empty id, which must not pass for "the latest chat" or "a new one". */
export function parseChatId(text: string): string {
  const id = text.trim();
  if (id === '') throw new InvalidArgumentError("A chat's id cannot be empty.");
  return id;
}
