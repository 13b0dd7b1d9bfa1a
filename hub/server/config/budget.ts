import type { BudgetLimit, Role } from '../../../generated/types.ts';
import { Failure } from '../failure.ts';
import { trySaveSettings } from './save.ts';
import type { ConfigStore } from './store.ts';

/** Sets or lifts a role's budget in `tau.toml`. Returns why it could not. */
export function saveBudget(
  config: ConfigStore,
  { scope, usd, period }: BudgetLimit,
): Promise<string | undefined> {
  return trySaveSettings(config, (draft) => {
    const role = draft.models?.roles?.[scope as Role];
    if (!role) throw new Failure(`${config.toml.path} no longer has the role ${scope}.`);
    role.budget = usd === undefined ? undefined : { ...role.budget, usd, period };
  });
}
