import { type AccountHandlers, problem, type ProblemReply } from '../../generated/server.ts';
import type { Account, AccountChange, Language } from '../../generated/types.ts';
import { PERSONA_DOCUMENT, PROFILE_DOCUMENT } from '../../hub/engine/agent/prompt.ts';
import type { Engine } from '../../hub/engine/engine.ts';
import type { Caller } from '../../hub/engine/gate/caller.ts';
import type { Documents } from '../../hub/engine/ports.ts';
import { knownZone } from '../../hub/engine/schedule/triggers/calendar.ts';
import { describeOffer, roleOf } from '../settings/offers.ts';
import { SIGNED_OUT } from '../web/cookies.ts';
import { changesModels, choose } from './choice.ts';
import { messages } from './messages.ts';
import type { SignIns } from './sign-ins.ts';
import type { AccountStore, StoredAccount } from './store.ts';
import { endOfKey, sealKey } from './vault.ts';

/** `device` is the id of the browser's sign-in. */
export type HostCaller = Caller & { device: string };

interface Parts {
  account: AccountStore;
  documents: Documents;
  engine: Engine;
  signIns: SignIns;
  erase: () => Promise<void>;
}

export function accountHandlers({
  account,
  documents,
  engine,
  signIns,
  erase,
}: Parts): AccountHandlers<HostCaller> {
  const { offers } = account.operator;
  let trying = false;

  async function view(): Promise<{ status: 200; body: Account }> {
    const key = await account.key();
    const { handle, models, language, timezone, budgetUsd } = account.read();
    const settings = {
      provider: models?.provider,
      model_id: models?.modelId,
      fast_model_id: models?.fastModelId ?? '',
      persona: documents.read(PERSONA_DOCUMENT) ?? '',
      profile: documents.read(PROFILE_DOCUMENT) ?? '',
      language,
      timezone,
      budget_usd: budgetUsd,
    };
    return {
      status: 200,
      body: {
        handle,
        settings,
        key_last_four: key && endOfKey(key),
        spent_usd: engine.spentThisMonthUsd(),
        providers: offers.map(describeOffer),
      },
    };
  }

  async function tryModels(
    change: AccountChange,
    language: Language,
  ): Promise<Pick<StoredAccount, 'models'> | ProblemReply<400>> {
    const old = { models: account.read().models, key: await account.key() };
    const choice = choose(change, old, offers, messages[language]);
    if (typeof choice === 'string') return problem(400, 'invalid_choice', choice);
    const { offer, models, key, untried } = choice;
    for (const modelId of untried) {
      const failure = await engine.tryModel(roleOf(offer, modelId), key, language, offer.prices);
      if (failure) return problem(400, 'model_failed', failure);
    }
    return { models: { ...models, key: await sealKey(key, account.sealFor(models.provider)) } };
  }

  return {
    accountView: view,

    async accountUpdate({ body: change }) {
      const before = account.read();
      const language = change.language ?? before.language;
      const say = messages[language];
      const timezone = change.timezone && knownZone(change.timezone.trim());
      if (change.timezone && !timezone)
        return problem(400, 'unknown_timezone', say.unknownTimezone(change.timezone));

      if (changesModels(change, before.models)) {
        if (trying) return problem(409, 'still_trying', say.stillTrying);
        trying = true;
        const tried = await tryModels(change, language).finally(() => (trying = false));
        if ('status' in tried) return tried;
        account.change(tried);
      }
      // Read again: other changes may have landed during the try. Nothing is awaited between these writes, so they land together.
      const current = account.read();
      account.change({
        language: change.language ?? current.language,
        timezone: timezone ?? current.timezone,
        budgetUsd: change.budget_usd ?? current.budgetUsd,
      });
      if (change.persona !== undefined) documents.write(PERSONA_DOCUMENT, change.persona);
      if (change.profile !== undefined) documents.write(PROFILE_DOCUMENT, change.profile);
      return view();
    },

    async accountDelete() {
      await erase();
      return { status: 204, headers: SIGNED_OUT };
    },

    accountSignOut({ body }, { device }) {
      if (body.everywhere) signIns.endAll();
      else signIns.end(device);
      return { status: 204, headers: SIGNED_OUT };
    },
  };
}
