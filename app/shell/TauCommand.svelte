<script lang="ts">
  import CopyButton from '../chat/CopyButton.svelte';
  import { t } from '../messages/index.svelte.ts';

  const { words }: { words: string } = $props();
  const command = $derived(`npm run tau -- ${words}`);
</script>

<p><code>{command}</code><CopyButton text={command} label={t.pair.copyCommand} /></p>

<style>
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
