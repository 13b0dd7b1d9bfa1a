<script lang="ts">
  import type { ExportSummary } from '../../../generated/types.ts';
  import { askForExport, exportUrl, readExport } from '../../backend/archive-api.ts';
  import Checkbox from '../../forms/Checkbox.svelte';
  import { Submission } from '../../forms/submission.svelte.ts';
  import SubmitRow from '../../forms/SubmitRow.svelte';
  import { say } from '../../messages/archive.ts';
  import { getWorkspace } from '../../shell/workspace.svelte.ts';

  const { client } = getWorkspace().backend;
  const submission = new Submission();

  let files = $state(true);
  let ready = $state.raw<ExportSummary & { url: string }>();

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    ready = undefined;
    let id = '';
    void submission.send(
      async () => ({ id } = await askForExport(client, files)),
      async () => (ready = { ...(await readExport(client, id)), url: exportUrl(id) }),
    );
  }
</script>

<form class="stack" {onsubmit}>
  <Checkbox label={say.withFiles} bind:checked={files} />
  <SubmitRow {submission} label={say.export} doing={say.preparing} />
</form>
<div role="status">
  {#if ready}
    <div class="panel">
      <p>{say.holds(say.counts(ready.counts))}</p>
      {#each ready.warnings as warning (warning)}<p class="warning">⚠ {warning}</p>{/each}
      <p class="hint">{say.validity}</p>
      <a class="button" href={ready.url} download {@attach (link: HTMLElement) => link.click()}>
        {say.download}
      </a>
    </div>
  {/if}
</div>

<style>
  .panel {
    margin-top: 16px;
  }

  p {
    margin: 0 0 10px;
  }

  .warning {
    color: var(--notice);
  }

  .hint {
    color: var(--muted);
    font-size: 0.875rem;
  }
</style>
