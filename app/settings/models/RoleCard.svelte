<script lang="ts">
  import { untrack } from 'svelte';
  import type { Setup, SetupRequest } from '../../../generated/types.ts';
  import { clearRole } from '../../backend/settings-api.ts';
  import DraftNote from '../../forms/DraftNote.svelte';
  import { Submission } from '../../forms/submission.svelte.ts';
  import SubmitRow from '../../forms/SubmitRow.svelte';
  import CostFields from '../../setup/CostFields.svelte';
  import { describeChoice } from '../../setup/describe-choice.ts';
  import ModelFields from '../../setup/ModelFields.svelte';
  import ProviderPicker from '../../setup/ProviderPicker.svelte';
  import { choicesOf, requestOf, suggestedProvider } from '../../setup/setup-choice.ts';
  import { noCosts, SetupCosts } from '../../setup/setup-costs.svelte.ts';
  import { Draft } from '../../state/draft.svelte.ts';
  import { getWorkspace } from '../../state/workspace.svelte.ts';
  import { t } from '../../strings/index.svelte.ts';
  import { strings } from './strings.ts';

  interface Props {
    role: 'fast' | 'local';
    setup: Setup;
    onchange: () => Promise<void>;
  }

  const { role, setup, onchange }: Props = $props();
  const { backend } = getWorkspace();
  const submission = new Submission();

  const own = $derived(setup[role]);
  const draft = new Draft(
    `role.${untrack(() => role)}`,
    (from: Setup = setup) => {
      const start = from[role] ?? from.current;
      const offered = {
        ...from,
        providers: from.providers.filter((offer) => offer.provider !== 'demo'),
        current: start?.provider === 'demo' ? undefined : start,
      };
      return { choices: choicesOf(offered), provider: suggestedProvider(offered), costs: noCosts() };
    },
    { saved: () => setup, versionOf: (from) => from?.[role], secret: true },
  );
  const fields = $derived(draft.fields);
  const { choices, provider } = $derived(fields);
  let editing = $state(draft.restored);
  let toggle = $state<HTMLButtonElement>();
  const index = $derived(choices.findIndex(({ offer }) => offer.provider === provider));
  const costs = new SetupCosts(
    () => (editing && choices[index] ? { ...requestOf(choices[index]), role } : undefined),
    () => fields.costs,
  );

  function edit(open: boolean): void {
    draft.reset();
    editing = open;
  }

  async function finish(): Promise<void> {
    await onchange();
    edit(false);
    toggle?.focus();
    await costs.refresh();
  }

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    if (await draft.isOutdated(onchange)) return;
    const money = await costs.confirm(form);
    const choice = choices[index];
    if (!choice || !money) return;
    const request: SetupRequest = { ...requestOf(choice), ...money, role };
    await submission.sendUntilAnswered(() => backend.saveSetup(request), finish);
  }
</script>

<article class="panel" aria-label={strings.roles[role]}>
  <header class="row">
    <h3>{strings.roles[role]}</h3>
    <button
      type="button"
      class="button small"
      bind:this={toggle}
      aria-expanded={editing}
      onclick={() => edit(!editing)}
    >
      {editing ? strings.cancel : own ? strings.change : strings.choose}
    </button>
  </header>
  <p class="about">{strings.about[role]}</p>
  <p>{own ? describeChoice(own) : strings.usesBrain}</p>

  {#if editing}
    <form class="form" {onsubmit}>
      <fieldset class="form" disabled={submission.busy}>
        <ProviderPicker offers={choices.map(({ offer }) => offer)} bind:provider={fields.provider} />
        {#if fields.choices[index]}<ModelFields
            bind:choice={fields.choices[index]}
            hasKey={provider === own?.provider}
          />{/if}
        <CostFields {costs} />
        {#if own}
          <button
            type="button"
            class="button small"
            onclick={() => submission.send(() => clearRole(backend.client, role), finish)}
          >
            {strings.clear}
          </button>
        {/if}
      </fieldset>
      <DraftNote {draft} busy={submission.busy}>
        <p>{own ? describeChoice(own) : strings.usesBrain}</p>
      </DraftNote>
      <SubmitRow {submission} label={t.setup.save} doing={t.setup.trying} />
    </form>
  {/if}
</article>

<style>
  header {
    justify-content: space-between;
  }

  h3 {
    margin: 0;
    font-size: 1.0625rem;
  }

  p {
    margin: 4px 0 0;
  }

  .about {
    color: var(--muted);
    font-size: 0.875rem;
  }

  form {
    margin-top: 20px;
  }

  fieldset > button {
    justify-self: start;
  }
</style>
