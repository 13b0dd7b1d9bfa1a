import { isComposing } from '../forms/composing.ts';

/** Whether a key sends what is typed. A touch keyboard has no Shift+Enter, so its Enter makes a new line. */
export function isSendKey(event: KeyboardEvent): boolean {
  if (event.key !== 'Enter' || event.shiftKey || isComposing(event)) return false;
  return event.ctrlKey || event.metaKey || !matchMedia('(pointer: coarse)').matches;
}
