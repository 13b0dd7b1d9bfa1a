<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { McpServer } from '../../../generated/types.ts';
  import { signOut } from '../../backend/mcp-api.ts';
  import SignIn from '../../cards/sign-in/SignIn.svelte';
  import { strings as signInStrings } from '../../cards/sign-in/strings.ts';
  import { Submission } from '../../forms/submission.svelte.ts';
  import { getWorkspace } from '../../state/workspace.svelte.ts';
  import { dateAndTime } from '../../strings/format.ts';
  import Alert from '../../ui/Alert.svelte';
  import ConfirmButton from '../../ui/ConfirmButton.svelte';
  import { reveal, revealProse } from '../../ui/reveal.ts';
  import Spinner from '../../ui/Spinner.svelte';
  import { reconnectServer, removeServer } from './api.ts';
  import SecretForm from './SecretForm.svelte';
  import { strings } from './strings.ts';

  const { server, onchange }: { server: McpServer; onchange: () => Promise<unknown> } = $props();
  const { client } = getWorkspace().backend;
  const submission = new Submission();

  let notRevoked = $state(false);

  const lacksSecret = $derived(server.variables.some(({ is_set }) => !is_set));

  function act(request: (...args: Parameters<typeof removeServer>) => Promise<void>): void {
    if (!submission.busy) void submission.send(() => request(client, server.name), onchange);
  }

  async function leave(): Promise<void> {
    notRevoked = !(await signOut(client, server.name)).revoked;
  }
</script>

<div class="stack">
  <div class="row">
    <span role="status">
      {#if server.state === 'connected'}
        <Check size={16} color="var(--ok)" />
      {:else if server.state === 'connecting'}
        <Spinner />
      {:else}
        <TriangleAlert size={16} color="var(--error)" />
      {/if}
      {strings.states[server.state]}
    </span>
    <span class="row">
      <button type="button" class="button small" onclick={() => act(reconnectServer)}>
        {strings.reconnect}
      </button>
      {#if server.signed_in}
        <button type="button" class="button small" onclick={() => act(leave)}>{signInStrings.signOut}</button>
      {/if}
      <ConfirmButton
        strings={{
          warning: strings.removeWarning(server.name),
          action: strings.remove,
          cancel: strings.cancel,
        }}
        onconfirm={() => act(removeServer)}
      />
    </span>
  </div>
  <code>{reveal(server.command ?? server.url ?? '')}</code>
  {#if server.needs_sign_in}<SignIn {server} />{/if}
  {#if notRevoked}<small>{signInStrings.notRevoked}</small>{/if}
  {#if server.error && !(server.needs_sign_in && server.state === 'blocked')}
    <p class={['error', { past: server.state === 'connected' }]}>
      {#if server.error_at}<small>{strings.lastError(dateAndTime(server.error_at))}</small>{/if}
      <span>{revealProse(server.error)}</span>
    </p>
  {/if}
  {#each server.left_out as sentence, index (index)}<small>{reveal(sentence)}</small>{/each}
  {#if server.variables.length > 0}
    <details open={lacksSecret}>
      <summary>{strings.secrets}</summary>
      {#each server.variables as variable (`${variable.name} ${variable.used_as}`)}
        <SecretForm server={server.name} {variable} {onchange} />
      {/each}
    </details>
  {/if}
  <Alert message={submission.problem} />
</div>

<style>
  .stack {
    gap: 8px;
    margin-top: 10px;
    font-size: 0.875rem;
  }

  [role='status'] {
    display: flex;
    align-items: center;
    gap: 6px;
    margin-right: auto;
  }

  code,
  small,
  summary {
    color: var(--muted);
    font-size: 0.8125rem;
  }

  summary {
    cursor: pointer;
  }

  .error {
    display: grid;
    margin: 0;
    padding-left: 12px;
    border-left: 2px solid var(--error);
    white-space: pre-line;
  }

  .past {
    border-color: var(--line-strong);
    color: var(--muted);
  }
</style>
