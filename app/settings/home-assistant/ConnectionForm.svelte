<script lang="ts">
  import type { HomeAssistantState } from '../../../generated/types.ts';
  import Field from '../../forms/Field.svelte';
  import { Submission } from '../../forms/submission.svelte.ts';
  import SubmitRow from '../../forms/SubmitRow.svelte';
  import { VERBATIM } from '../../setup/setup-choice.ts';
  import { Draft } from '../../state/draft.svelte.ts';
  import { getWorkspace } from '../../state/workspace.svelte.ts';
  import ConfirmButton from '../../ui/ConfirmButton.svelte';
  import { connect, disconnect } from './api.ts';
  import { strings } from './strings.ts';

  interface Props {
    current: HomeAssistantState;
    refresh: () => Promise<void>;
  }

  const { current, refresh }: Props = $props();
  const { client } = getWorkspace().backend;
  const submission = new Submission();
  const draft = new Draft('home-assistant', (url = '') => ({ url, token: '' }), {
    saved: () => current.url ?? '',
    secret: true,
  });
  const fields = $derived(draft.fields);
  const keepsToken = $derived(current.has_token && fields.url === current.url);

  async function finish(): Promise<void> {
    await refresh();
    draft.reset();
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const choice = { ...fields };
    void submission.sendUntilAnswered(() => connect(client, choice), finish);
  }

  function remove(): void {
    void submission.send(() => disconnect(client), finish);
  }
</script>

<form
  class="form"
  aria-label={strings.connection}
  {onsubmit}
  oninput={() => (submission.problem = undefined)}
>
  <fieldset class="form" disabled={submission.busy}>
    <Field label={strings.address}>
      {#snippet children(field)}
        <input
          {...field}
          inputmode="url"
          placeholder="http://homeassistant.local:8123"
          required
          bind:value={fields.url}
          {...VERBATIM}
        />
      {/snippet}
    </Field>
    <Field label={strings.token} hint={keepsToken ? strings.tokenKept : strings.tokenHint}>
      {#snippet children(field)}
        <input {...field} type="password" required={!keepsToken} bind:value={fields.token} {...VERBATIM} />
      {/snippet}
    </Field>
    {#if current.status !== 'off'}
      <ConfirmButton strings={strings.removal} onconfirm={remove} />
    {/if}
  </fieldset>
  <SubmitRow {submission} label={strings.connect} doing={strings.connecting} />
</form>
