<script lang="ts">
  import type { WrittenTool } from '../../../../generated/types.ts';
  import SourceCode from '../../../approvals/SourceCode.svelte';
  import RaisedApproval from '../../../forms/RaisedApproval.svelte';
  import { Submission } from '../../../forms/submission.svelte.ts';
  import { getWorkspace } from '../../../state/workspace.svelte.ts';
  import Alert from '../../../ui/Alert.svelte';
  import ConfirmButton from '../../../ui/ConfirmButton.svelte';
  import { reveal, revealProse } from '../../../ui/reveal.ts';
  import { approveWrittenTool, removeWrittenTool } from './api.ts';
  import { strings } from './strings.ts';

  const { tool, onchange }: { tool: WrittenTool; onchange: () => Promise<void> } = $props();
  const { client } = getWorkspace().backend;
  const submission = new Submission();
  const awaitsReview = $derived(tool.state === 'changed' || tool.state === 'new');

  function act(request: typeof approveWrittenTool | typeof removeWrittenTool): void {
    if (!submission.busy) void submission.send<unknown>(() => request(client, tool.name), onchange);
  }
</script>

<article class="panel" aria-label={reveal(tool.name)}>
  <div class="row">
    <code>{reveal(tool.name)}</code>
    <span class="tag">{strings.states[tool.state]}</span>
  </div>
  <p>{revealProse(tool.description ?? tool.problem ?? '')}</p>
  {#if awaitsReview}<p class="idle">{strings.idle}</p>{/if}
  {#if tool.source}
    <details>
      <summary>{strings.source}</summary>
      <SourceCode source={tool.source} />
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
        {strings.review}
      </button>
    {/if}
    <ConfirmButton
      strings={{
        warning: strings.removeWarning(reveal(tool.name)),
        action: strings.remove,
        cancel: strings.cancel,
      }}
      disabled={submission.busy}
      onconfirm={() => act(removeWrittenTool)}
    />
  </div>
  <Alert message={submission.problem} />
  <RaisedApproval {submission} />
</article>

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
