<script lang="ts">
  import type { NewToken } from '../../../generated/types.ts';
  import CodeCard from '../../ui/CodeCard.svelte';
  import CopyButton from '../../ui/CopyButton.svelte';
  import { reveal } from '../../ui/reveal.ts';
  import { strings } from './strings.ts';

  const { made, ondone }: { made: NewToken; ondone: () => void } = $props();
  const command = `curl ${location.origin}/api/turns \\
  -H "Authorization: Bearer $TAU_TOKEN" \\
  -H 'Accept: application/json' -d '{"text": "Hello"}'`;
</script>

<CodeCard label={strings.made}>
  <p>{strings.once(reveal(made.name))}</p>
  <div><code>{made.token}</code><CopyButton text={made.token} label={strings.copy} /></div>
  {#if made.scopes.includes('chat')}
    <p><small>{strings.tryIt}</small></p>
    <div>
      <pre>{command}</pre>
      <CopyButton text={command} label={strings.copyCommand} />
    </div>
  {/if}
  <button type="button" class="button" onclick={ondone}>{strings.done}</button>
</CodeCard>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    gap: 8px;
    margin-bottom: 16px;
  }

  pre {
    margin: 0;
    font: 0.8125rem/1.6 var(--font-code);
    font-variant-ligatures: none;
    white-space: pre-wrap;
  }
</style>
