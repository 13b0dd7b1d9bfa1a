<script lang="ts">
  import CopyButton from '../chat/CopyButton.svelte';
  import { t } from '../messages/index.svelte.ts';

  const { words }: { words: string } = $props();
</script>

{#snippet line(command: string)}
  <p><code>{command}</code><CopyButton text={command} label={t.pair.copyCommand} /></p>
{/snippet}

<!-- A browser that is not let in cannot ask the hub how it was installed. -->
<div>
  {@render line(`tau ${words}`)}
  <small>{t.pair.inClone}</small>
  {@render line(`npm run -s tau -- ${words}`)}
</div>

<style>
  div {
    display: grid;
    gap: 8px;
  }

  small {
    color: var(--muted);
  }

  p {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin: 0;
    padding: 6px 6px 6px 14px;
    border: 1px solid var(--line);
    border-radius: 9px;
    background: var(--surface);
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }
</style>
