import { HIDDEN, knownSecrets } from '../../activity/secrets.ts';
import type { Ports } from '../../ports.ts';

/** `.env` may hold settings too, and a key may be a placeholder such as `ollama`. Hiding those would garble chats. */
const SECRET_NAME = /key|token|secret|pass|auth|credential/i;
const MIN_SECRET_LENGTH = 16;

/** Returns a function that hides the home's own keys in JSON text, where a chat or a tool has repeated them. */
export async function secretHider(ports: Ports): Promise<(json: string) => string> {
  const secretNames = (): string[] => ports.secretNames?.().filter((name) => SECRET_NAME.test(name)) ?? [];
  // The longest first, since one may hold another.
  const secrets = (await knownSecrets({ ...ports, secretNames }))
    .filter(({ length }) => length >= MIN_SECRET_LENGTH)
    .map((secret) => JSON.stringify(secret).slice(1, -1))
    .sort((a, b) => b.length - a.length);
  return (json) => secrets.reduce(hide, json);
}

function hide(json: string, secret: string): string {
  let rest = json.replaceAll(secret, HIDDEN);
  if (!rest.includes(secret.slice(0, MIN_SECRET_LENGTH))) return rest;
  // A title or a summary may be cut short in the middle of it.
  for (let length = secret.length - 1; length >= MIN_SECRET_LENGTH; length--)
    rest = rest.replaceAll(`${secret.slice(0, length)}…`, `${HIDDEN}…`);
  return rest;
}
