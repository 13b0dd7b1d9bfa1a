import { trySaveSettings } from './save.ts';
import type { ConfigStore } from './store.ts';

/** Changes the list in `[components]`. Returns why it could not. */
export function saveDisabledTools(
  config: ConfigStore,
  change: (names: string[]) => string[],
): Promise<string | undefined> {
  return trySaveSettings(config, (draft) => {
    const before = draft.components?.tools?.disabled;
    const disabled = change(before ?? []);
    if (before || disabled.length > 0) draft.components = { ...draft.components, tools: { disabled } };
  });
}
