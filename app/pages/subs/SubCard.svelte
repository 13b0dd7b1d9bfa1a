<script lang="ts">
  import type { BrokenSub, Sub } from '../../../generated/types.ts';
  import { scheduleStrings } from '../../approvals/schedule-strings.ts';
  import { removeSub } from '../../backend/subs-api.ts';
  import { Submission } from '../../forms/submission.svelte.ts';
  import { pageHref, subChatHref } from '../../routing/route.svelte.ts';
  import { getWorkspace } from '../../state/workspace.svelte.ts';
  import { listed } from '../../strings/format.ts';
  import { strings } from '../../strings/subs.ts';
  import Alert from '../../ui/Alert.svelte';
  import ConfirmButton from '../../ui/ConfirmButton.svelte';
  import Facts from '../../ui/Facts.svelte';
  import { reveal } from '../../ui/reveal.ts';

  const { sub, onchange }: { sub: Sub | BrokenSub; onchange: () => Promise<void> } = $props();
  const { client } = getWorkspace().backend;
  const submission = new Submission();

  function remove(): void {
    void submission.send(() => removeSub(client, sub.name), onchange);
  }
</script>

<article class="panel stack" aria-label={sub.name}>
  <header class="row">
    <h2>{reveal(sub.name)}</h2>
    {#if 'public' in sub && sub.public}<span class="tag">{strings.public}</span>{/if}
    {#if 'web' in sub && sub.web}<span class="tag">{strings.web}</span>{/if}
  </header>
  {#if 'fault' in sub}
    <Alert message="{sub.fault} {strings.broken}" />
  {:else}
    <p>{sub.about}</p>
    <Facts>
      <dt>{scheduleStrings.role}</dt>
      <dd>{scheduleStrings.roles[sub.role]}</dd>
      <dt>{scheduleStrings.tools}</dt>
      <dd>{listed(sub.tools.map(reveal)) || scheduleStrings.noTools}</dd>
    </Facts>
  {/if}
  <div class="row">
    {#if !('fault' in sub)}
      <a class="button small" href={subChatHref(sub.name)}>{strings.chat}</a>
      <a class="button small" href={pageHref('subs', 'edit', sub.name)}>{strings.edit}</a>
    {/if}
    <ConfirmButton
      strings={{
        warning: strings.removeWarning(reveal(sub.name)),
        action: strings.remove,
        cancel: strings.cancel,
      }}
      onconfirm={remove}
    />
  </div>
  <Alert message={submission.problem} />
</article>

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
