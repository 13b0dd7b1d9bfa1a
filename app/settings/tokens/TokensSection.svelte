<script lang="ts">
  import type { Token, TokenList } from '../../../generated/types.ts';
  import AccessList from '../../forms/AccessList.svelte';
  import { liveData } from '../../state/live-data.svelte.ts';
  import { getWorkspace } from '../../state/workspace.svelte.ts';
  import { dateAndTime } from '../../strings/format.ts';
  import Loaded from '../../ui/Loaded.svelte';
  import { revokeToken, tokenList } from './api.ts';
  import { strings } from './strings.ts';
  import TokenForm from './TokenForm.svelte';

  const workspace = getWorkspace();
  const data = liveData(tokenList);

  function describe({ scopes, last_used_at, created_at }: Token): { question: string; facts: string[] } {
    const facts = [
      scopes.map((scope) => strings.scopes[scope]).join(', '),
      last_used_at ? strings.lastUsed(dateAndTime(last_used_at)) : strings.neverUsed,
      strings.madeAt(dateAndTime(created_at)),
    ];
    return { question: strings.question, facts };
  }
</script>

<p class="lead">
  {strings.lead}
  {#if workspace.capabilities.features.includes('guard')}{strings.guarded}{/if}
</p>
<Loaded {data}>
  {#snippet children({ tokens }: TokenList)}
    <AccessList
      entries={tokens}
      {strings}
      {describe}
      remove={({ id }: Token) => revokeToken(workspace.backend.client, id)}
      refresh={data.refresh}
    />
  {/snippet}
</Loaded>
<h2>{strings.add}</h2>
<TokenForm onmade={() => data.refresh()} />

<style>
  h2 {
    margin: 32px 0 14px;
    font-size: 1.125rem;
  }
</style>
