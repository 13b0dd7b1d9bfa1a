<script lang="ts">
  import type { PairedBrowser } from '../../../generated/types.ts';
  import { removePaired } from '../../backend/paired-api.ts';
  import { reveal } from '../../cards/reveal.ts';
  import { dateAndTime } from '../../messages/format.ts';
  import { say } from '../../messages/paired.ts';
  import { getWorkspace } from '../../shell/workspace.svelte.ts';
  import RemovableRow from '../RemovableRow.svelte';

  const { device, onremoved }: { device: PairedBrowser; onremoved: () => Promise<void> } = $props();
  const { client } = getWorkspace().backend;
  const nameId = $props.id();
  const question = $derived(device.current ? say.removeSelfQuestion : say.removeQuestion);
</script>

<li>
  <RemovableRow
    words={{ question, cancel: say.cancel, remove: say.remove }}
    remove={() => removePaired(client, device.id)}
    {onremoved}
  >
    <p id={nameId}>
      {reveal(device.name)}
      {#if device.current}<strong>{say.current}</strong>{/if}
    </p>
    <small>{say.lastUsed(dateAndTime(device.last_used_at))}</small>
    <small>{say.pairedAt(dateAndTime(device.paired_at))}</small>
    {#snippet actions(ask: () => void)}
      <button type="button" class="button small" aria-describedby={nameId} onclick={ask}>{say.remove}</button>
    {/snippet}
  </RemovableRow>
</li>

<style>
  li {
    padding: 14px 0;
    border-bottom: 1px solid var(--line);
  }

  p {
    margin: 0;
  }

  strong {
    margin-left: 6px;
    color: var(--ok);
    font-size: 0.8125rem;
    white-space: nowrap;
  }

  small {
    display: inline-block;
    margin-right: 12px;
    color: var(--muted);
    font-size: 0.8125rem;
  }
</style>
