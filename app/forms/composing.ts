/** Safari ends a composition before the Enter that confirmed it, and marks that key only by this code. */
const COMPOSITION_KEY_CODE = 229;

/** Whether a key belongs to an input method, as for Japanese, and so is no command to the app. */
export function isComposing(event: KeyboardEvent): boolean {
  // oxlint-disable-next-line typescript/no-deprecated -- nothing else tells that Enter apart
  return event.isComposing || event.keyCode === COMPOSITION_KEY_CODE;
}
