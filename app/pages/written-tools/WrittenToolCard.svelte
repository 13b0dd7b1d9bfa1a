<script lang="ts">
  import type { WrittenTool } from '../../../generated/types.ts';
  import { approveWrittenTool, removeWrittenTool } from '../../backend/written-tools-api.ts';
  import { reveal, revealProse } from '../../cards/reveal.ts';
  import Source from '../../cards/Source.svelte';
  import RaisedApproval from '../../forms/RaisedApproval.svelte';
  import { Submission } from '../../forms/submission.svelte.ts';
  import { say } from '../../messages/written-tools.ts';
  import Alert from '../../shell/Alert.svelte';
  import Confirm from '../../shell/Confirm.svelte';
  import { getWorkspace } from '../../shell/workspace.svelte.ts';

  const { tool, onchange }: { tool: WrittenTool; onchange: () => Promise<void> } = $props();
  const { client } = getWorkspace().backend;
  const submission = new Submission();
  const awaitsReview = $derived(tool.state === 'changed' || tool.state === 'new');

  let confirming = $state(false);

  function act(request: typeof approveWrittenTool | typeof removeWrittenTool): void {
    confirming = false;
    if (!submission.busy) void submission.send<unknown>(() => request(client, tool.name), onchange);
  }
</script>

<article class="panel" aria-label={reveal(tool.name)}>
  <div class="row">
    <code>{reveal(tool.name)}</code>
    <span class="tag">{say.states[tool.state]}</span>
  </div>
  <p>{revealProse(tool.description ?? tool.problem ?? '')}</p>
  {#if awaitsReview}<p class="idle">{say.idle}</p>{/if}
  {#if tool.source}
    <details>
      <summary>{say.source}</summary>
      <Source source={tool.source} />
    </details>
  {/if}
  <div class="row">
    {#if awaitsReview}
      <button
        type="button"
        class="button small primary"
        aria-disabled={submission.busy}
        onclick={() => act(approveWrittenTool)}
      >
        {say.review}
      </button>
    {/if}
    <button type="button" class="button small" disabled={submission.busy} onclick={() => (confirming = true)}>
      {say.remove}
    </button>
  </div>
  <Alert message={submission.problem} />
  <RaisedApproval {submission} />
</article>

{#if confirming}
  <Confirm
    words={{ warning: say.removeWarning(reveal(tool.name)), action: say.remove, cancel: say.cancel }}
    onconfirm={() => act(removeWrittenTool)}
    oncancel={() => (confirming = false)}
  />
{/if}

<style>
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
  }

  p {
    margin: 0;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  .idle {
    color: var(--notice);
    font-size: 0.875rem;
  }

  summary {
    color: var(--muted);
    font-size: 0.875rem;
    cursor: pointer;
  }
</style>
