<script lang="ts">
  import type { NewToken, TokenRequest, TokenScope } from '../../../generated/types.ts';
  import Checkbox from '../../forms/Checkbox.svelte';
  import Field from '../../forms/Field.svelte';
  import { Submission } from '../../forms/submission.svelte.ts';
  import SubmitRow from '../../forms/SubmitRow.svelte';
  import { Draft } from '../../state/draft.svelte.ts';
  import { getWorkspace } from '../../state/workspace.svelte.ts';
  import { askForToken } from './api.ts';
  import { strings } from './strings.ts';
  import TokenCard from './TokenCard.svelte';

  const SCOPES: TokenScope[] = ['chat', 'read', 'run'];

  const { onmade }: { onmade: () => Promise<void> } = $props();
  const { client } = getWorkspace().backend;
  const submission = new Submission();
  // It is kept until the token is shown: an approval that was given on another page is still good for the same request.
  const draft = new Draft('token', () => ({ name: '', chat: true, read: false, run: false }));
  /** In memory only. */
  let made = $state.raw<NewToken>();

  function ask(request: TokenRequest): Promise<void> {
    return submission.sendUntilAnswered<NewToken>(
      () => askForToken(client, request),
      (token) => {
        made = token;
        draft.reset();
        return onmade();
      },
    );
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const scopes = SCOPES.filter((scope) => draft.fields[scope]);
    if (scopes.length === 0) submission.problem = strings.noScope;
    else void ask({ name: draft.fields.name, scopes });
  }
</script>

{#if made}
  <TokenCard {made} ondone={() => (made = undefined)} />
{:else}
  <form {onsubmit}>
    <Field label={strings.name}>
      {#snippet children(control)}
        <input
          {...control}
          bind:value={draft.fields.name}
          required
          pattern=".*\S.*"
          maxlength="100"
          placeholder={strings.namePlaceholder}
        />
      {/snippet}
    </Field>
    <div role="group" aria-label={strings.may}>
      {#each SCOPES as scope (scope)}
        <Checkbox
          label={strings.scopes[scope]}
          hint={strings.hints[scope]}
          bind:checked={draft.fields[scope]}
        />
      {/each}
    </div>
    <SubmitRow {submission} label={strings.submit} />
  </form>
{/if}

<style>
  form,
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 16px;
  }
</style>
