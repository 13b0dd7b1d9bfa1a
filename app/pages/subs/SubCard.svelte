<script lang="ts">
  import type { BrokenSub, Sub } from '../../../generated/types.ts';
  import { removeSub } from '../../backend/subs-api.ts';
  import Facts from '../../cards/Facts.svelte';
  import { reveal } from '../../cards/reveal.ts';
  import { Submission } from '../../forms/submission.svelte.ts';
  import { terms } from '../../messages/definition.ts';
  import { listed } from '../../messages/format.ts';
  import { say } from '../../messages/subs.ts';
  import Alert from '../../shell/Alert.svelte';
  import Confirm from '../../shell/Confirm.svelte';
  import { pageHref, subChatHref } from '../../shell/route.svelte.ts';
  import { getWorkspace } from '../../shell/workspace.svelte.ts';

  const { sub, onchange }: { sub: Sub | BrokenSub; onchange: () => Promise<void> } = $props();
  const { client } = getWorkspace().backend;
  const submission = new Submission();

  let confirming = $state(false);

  function remove(): void {
    confirming = false;
    void submission.send(() => removeSub(client, sub.name), onchange);
  }
</script>

<article class="panel stack" aria-label={sub.name}>
  <header class="row">
    <h2>{reveal(sub.name)}</h2>
    {#if 'public' in sub && sub.public}<span class="tag">{say.public}</span>{/if}
    {#if 'web' in sub && sub.web}<span class="tag">{say.web}</span>{/if}
  </header>
  {#if 'fault' in sub}
    <Alert message="{sub.fault} {say.broken}" />
  {:else}
    <p>{sub.about}</p>
    <Facts>
      <dt>{terms.role}</dt>
      <dd>{terms.roles[sub.role]}</dd>
      <dt>{terms.tools}</dt>
      <dd>{listed(sub.tools.map(reveal)) || terms.noTools}</dd>
    </Facts>
  {/if}
  <div class="row">
    {#if !('fault' in sub)}
      <a class="button small" href={subChatHref(sub.name)}>{say.chat}</a>
      <a class="button small" href={pageHref('subs', 'edit', sub.name)}>{say.edit}</a>
    {/if}
    <button type="button" class="button small" onclick={() => (confirming = true)}>{say.remove}</button>
  </div>
  <Alert message={submission.problem} />
</article>

{#if confirming}
  <Confirm
    words={{ warning: say.removeWarning(reveal(sub.name)), action: say.remove, cancel: say.cancel }}
    onconfirm={remove}
    oncancel={() => (confirming = false)}
  />
{/if}

<style>
  article {
    gap: 8px;
    overflow-wrap: anywhere;
  }

  h2,
  p {
    margin: 0;
  }

  h2 {
    font-size: 1.125rem;
  }
</style>
