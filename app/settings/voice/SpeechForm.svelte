<script lang="ts">
  import type { SpeechOffer, VoiceChoice, VoiceState } from '../../../generated/types.ts';
  import Field from '../../forms/Field.svelte';
  import RadioCards from '../../forms/RadioCards.svelte';
  import { Submission } from '../../forms/submission.svelte.ts';
  import SubmitRow from '../../forms/SubmitRow.svelte';
  import { VERBATIM } from '../../setup/setup-choice.ts';
  import { Draft } from '../../state/draft.svelte.ts';
  import { getWorkspace } from '../../state/workspace.svelte.ts';
  import { t } from '../../strings/index.svelte.ts';
  import ConfirmButton from '../../ui/ConfirmButton.svelte';
  import { removeChoice, saveChoice } from '../../voice/api.ts';
  import { strings } from './strings.ts';

  interface Fields {
    provider: SpeechOffer['provider'] | undefined;
    /** One for each provider, so that a key typed for one is never sent to another. */
    choices: {
      provider: SpeechOffer['provider'];
      modelId: string;
      url: string;
      key: string;
      usd: number | null;
    }[];
  }

  const { voice, refresh }: { voice: VoiceState; refresh: () => Promise<void> } = $props();
  const { client } = getWorkspace().backend;
  const id = $props.id();
  const submission = new Submission();
  const draft = new Draft('voice', fieldsOf, { saved: () => voice, secret: true });
  const fields = $derived(draft.fields);
  const offer = $derived(voice.providers.find(({ provider }) => provider === fields.provider));
  const choice = $derived(fields.choices.find(({ provider }) => provider === fields.provider));
  const options = $derived(
    voice.providers.map(({ provider, label, needs_base_url, has_key }) => ({
      value: provider,
      label: needs_base_url ? strings.ownServer : label,
      hint: needs_base_url ? label : has_key ? strings.keyStored : strings.needsKey,
      isReady: has_key && !needs_base_url,
    })),
  );
  let saved = $state(false);

  function fieldsOf({ current, providers }: VoiceState = { providers: [] }): Fields {
    return {
      provider: (current ?? providers.find(({ has_key }) => has_key) ?? providers[0])?.provider,
      choices: providers.map(({ provider, models }) => {
        const own = current?.provider === provider ? current : undefined;
        const modelId = own?.model_id ?? models[0] ?? '';
        return { provider, modelId, url: own?.base_url ?? '', key: '', usd: own?.usd_per_minute ?? null };
      }),
    };
  }

  async function reload(): Promise<void> {
    await refresh();
    draft.reset();
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    saved = false;
    if (!choice) return;
    const { provider, modelId, url, key, usd } = choice;
    const request: VoiceChoice = {
      provider,
      model_id: modelId,
      base_url: url,
      key,
      usd_per_minute: usd ?? undefined,
    };
    void submission.sendUntilAnswered(
      () => saveChoice(client, request),
      () => reload().then(() => (saved = true)),
    );
  }

  function oninput(): void {
    saved = false;
    submission.problem = undefined;
  }

  function remove(): void {
    saved = false;
    void submission.send(() => removeChoice(client), reload);
  }
</script>

<form class="form" aria-label={strings.provider} {onsubmit} {oninput}>
  <fieldset class="form" disabled={submission.busy}>
    <RadioCards legend={strings.provider} {options} bind:value={fields.provider} />
    {#if offer && choice}
      {#if offer.needs_base_url}
        <Field label={strings.address} hint={strings.addressHint}>
          {#snippet children(field)}
            <input
              {...field}
              type="url"
              placeholder="http://127.0.0.1:8080/v1"
              required
              bind:value={choice.url}
              {...VERBATIM}
            />
          {/snippet}
        </Field>
      {/if}
      <Field label={strings.model}>
        {#snippet children(field)}
          <input {...field} list={id} required bind:value={choice.modelId} {...VERBATIM} />
          <datalist {id}>
            {#each offer.models as value (value)}<option {value}></option>{/each}
          </datalist>
        {/snippet}
      </Field>
      <Field
        label={strings.key}
        hint={offer.has_key ? strings.keyKept : offer.needs_base_url ? strings.keyOptional : undefined}
      >
        {#snippet children(field)}
          <input
            {...field}
            type="password"
            required={!offer.has_key && !offer.needs_base_url}
            bind:value={choice.key}
            {...VERBATIM}
          />
        {/snippet}
      </Field>
      {#if offer.provider === 'openai-compatible' || choice.usd !== null || !offer.models.includes(choice.modelId)}
        <Field label={strings.price} hint={strings.priceHint}>
          {#snippet children(field)}
            <input {...field} type="number" min="0" max="100" step="any" bind:value={choice.usd} />
          {/snippet}
        </Field>
      {/if}
    {/if}
    {#if voice.current}
      <ConfirmButton label={strings.remove} strings={strings.removal} onconfirm={remove} />
    {/if}
  </fieldset>
  <SubmitRow {submission} label={t.setup.save} doing={strings.trying} {saved} />
</form>
