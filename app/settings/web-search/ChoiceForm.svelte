<script lang="ts">
  import type { WebSearchChoice, WebSearchState } from '../../../generated/types.ts';
  import { removeKey, saveChoice } from '../../backend/web-search-api.ts';
  import Field from '../../forms/Field.svelte';
  import RadioCards from '../../forms/RadioCards.svelte';
  import { Submission } from '../../forms/submission.svelte.ts';
  import SubmitRow from '../../forms/SubmitRow.svelte';
  import { VERBATIM } from '../../setup/setup-choice.ts';
  import { Draft } from '../../state/draft.svelte.ts';
  import { getWorkspace } from '../../state/workspace.svelte.ts';
  import { listed } from '../../strings/format.ts';
  import { t } from '../../strings/index.svelte.ts';
  import ConfirmButton from '../../ui/ConfirmButton.svelte';
  import { strings } from './strings.ts';

  interface Props {
    current: WebSearchState;
    refresh: () => Promise<void>;
  }

  const { current, refresh }: Props = $props();
  const { backend, capabilities } = getWorkspace();
  const { client } = backend;
  const submission = new Submission();
  const draft = new Draft(
    'web-search',
    (state?: WebSearchState) => ({ provider: state?.provider ?? 'model', url: state?.url ?? '', key: '' }),
    { saved: () => current, secret: true },
  );
  const fields = $derived(draft.fields);
  let saved = $state(false);

  const options = $derived.by(() => {
    const { model_providers: names, has_key } = current;
    const { model, searxng, brave } = strings.names;
    return [
      { value: 'model', label: model, hint: listed(names) || strings.noneSetUp, isReady: names.length > 0 },
      { value: 'searxng', label: searxng, hint: strings.ownServer },
      {
        value: 'brave',
        label: brave,
        hint: has_key ? strings.keyStored : strings.needsKey,
        isReady: has_key,
      },
    ] satisfies { value: WebSearchChoice['provider']; label: string; hint: string; isReady?: boolean }[];
  });

  async function finish(): Promise<void> {
    await refresh();
    draft.reset();
    saved = true;
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    saved = false;
    const { provider, url, key } = fields;
    const choice = { provider, ...(provider === 'searxng' && { url }), ...(provider === 'brave' && { key }) };
    void submission.sendUntilAnswered(() => saveChoice(client, choice), finish);
  }

  function oninput(): void {
    saved = false;
    submission.problem = undefined;
  }

  function remove(): void {
    void submission.send(() => removeKey(client), refresh);
  }
</script>

<form class="form" aria-label={strings.provider} {onsubmit} {oninput}>
  <fieldset class="form" disabled={submission.busy}>
    <RadioCards legend={strings.provider} {options} bind:value={fields.provider} />
    <p>{strings.about[fields.provider]}</p>
    {#if fields.provider === 'searxng'}
      <Field
        label={strings.address}
        hint={capabilities.features.includes('accounts') ? strings.publicOnly : undefined}
      >
        {#snippet children(field)}
          <input
            {...field}
            type="url"
            placeholder="https://search.example.com"
            required
            bind:value={fields.url}
            {...VERBATIM}
          />
        {/snippet}
      </Field>
    {:else if fields.provider === 'brave'}
      <Field label={strings.key} hint={current.has_key ? strings.keyKept : strings.keyHint}>
        {#snippet children(field)}
          <input
            {...field}
            type="password"
            required={!current.has_key}
            bind:value={fields.key}
            {...VERBATIM}
          />
        {/snippet}
      </Field>
      {#if current.has_key}
        <ConfirmButton label={strings.removeKey} strings={strings.removal} onconfirm={remove} />
      {/if}
    {/if}
  </fieldset>
  <SubmitRow
    {submission}
    label={t.setup.save}
    doing={fields.provider === 'model' ? undefined : strings.trying}
    {saved}
  />
</form>

<style>
  p {
    margin: 0;
    color: var(--muted);
  }
</style>
