<script lang="ts">
  import Field from '../../forms/Field.svelte';
  import { Submission } from '../../forms/submission.svelte.ts';
  import SubmitRow from '../../forms/SubmitRow.svelte';
  import { VERBATIM } from '../../setup/setup-choice.ts';
  import { Draft } from '../../state/draft.svelte.ts';
  import { getWorkspace } from '../../state/workspace.svelte.ts';
  import { connect } from './api.ts';
  import { strings } from './strings.ts';

  const { hasToken, refresh }: { hasToken: boolean; refresh: () => Promise<void> } = $props();
  const { client } = getWorkspace().backend;
  const submission = new Submission();
  const draft = new Draft('telegram', () => ({ token: '' }), { secret: true });
  const fields = $derived(draft.fields);

  function finish(): Promise<void> {
    draft.reset();
    return refresh();
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const { token } = fields;
    void submission.sendUntilAnswered(() => connect(client, { token }), finish);
  }
</script>

<form class="form" aria-label={strings.connect} {onsubmit} oninput={() => (submission.problem = undefined)}>
  <fieldset class="form" disabled={submission.busy}>
    <Field label={strings.token} hint={hasToken ? strings.tokenKept : strings.tokenHint}>
      {#snippet children(field)}
        <input {...field} type="password" required={!hasToken} bind:value={fields.token} {...VERBATIM} />
      {/snippet}
    </Field>
  </fieldset>
  <SubmitRow {submission} label={strings.connect} doing={strings.connecting} />
</form>
