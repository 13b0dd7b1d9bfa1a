/** A random id whose first letter tells what it names: a session, turn, file, approval, inbox item, routine, task, run, network entry, push subscription, export or import. */
export function newId(kind: 's' | 't' | 'a' | 'i' | 'r' | 'k' | 'x' | 'f' | 'n' | 'p' | 'e' | 'm'): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return `${kind}_${Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}
