<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { ProviderOffer, ProviderState } from '../../../generated/types.ts';
  import { Submission } from '../../forms/submission.svelte.ts';
  import SubmitRow from '../../forms/SubmitRow.svelte';
  import { addProvider } from '../../models/api.ts';
  import AccessFields from '../../setup/AccessFields.svelte';
  import ProviderPicker from '../../setup/ProviderPicker.svelte';
  import { choicesOf, requestOf } from '../../setup/setup-choice.ts';
  import { Draft } from '../../state/draft.svelte.ts';
  import { getWorkspace } from '../../state/workspace.svelte.ts';
  import { strings } from './strings.ts';

  interface Props {
    offers: ProviderOffer[];
    added: ProviderState[];
    onchange: () => Promise<void>;
  }

  const { offers, added, onchange }: Props = $props();
  const { client } = getWorkspace().backend;
  const submission = new Submission();

  const draft = new Draft(
    'provider',
    () => {
      const providers = offers.filter(({ provider }) => provider !== 'demo');
      const fresh = providers.filter((offer) => !added.some(({ name }) => name === offer.provider));
      const ready = fresh.find((offer) => offer.key_env ?? offer.running);
      return { choices: choicesOf({ providers }), provider: (ready ?? fresh[0] ?? providers[0])?.provider };
    },
    { secret: true },
  );
  const fields = $derived(draft.fields);
  const index = $derived(fields.choices.findIndex(({ offer }) => offer.provider === fields.provider));
  let open = $state(draft.restored);
  let toggle = $state<HTMLButtonElement>();

  function show(wanted: boolean): void {
    draft.reset();
    open = wanted;
  }

  async function finish(): Promise<void> {
    await onchange();
    show(false);
    toggle?.focus();
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const choice = fields.choices[index];
    if (!choice) return;
    const { provider, base_url, key } = requestOf(choice);
    void submission.sendUntilAnswered(() => addProvider(client, { provider, base_url, key }), finish);
  }
</script>

<button type="button" class="button" bind:this={toggle} aria-expanded={open} onclick={() => show(!open)}>
  {#if open}{strings.cancel}{:else}<Plus size={16} />{strings.addProvider}{/if}
</button>
{#if open}
  <form class="panel" aria-label={strings.addProvider} {onsubmit}>
    <fieldset class="form" disabled={submission.busy}>
      <ProviderPicker offers={fields.choices.map(({ offer }) => offer)} bind:provider={fields.provider} />
      {#if fields.choices[index]}<AccessFields bind:choice={fields.choices[index]} />{/if}
    </fieldset>
    <SubmitRow {submission} label={strings.add} doing={strings.asking} />
  </form>
{/if}

<style>
  button {
    justify-self: start;
  }

  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 22px;
  }
</style>
