<script lang="ts">
  import type { BrokenSub, Sub } from '../../../generated/types.ts';
  import { scheduleStrings } from '../../approvals/schedule-strings.ts';
  import { removeSub } from '../../backend/subs-api.ts';
  import RemovableCard from '../../forms/RemovableCard.svelte';
  import { pageHref, subChatHref } from '../../routing/route.svelte.ts';
  import { getWorkspace } from '../../state/workspace.svelte.ts';
  import { listed } from '../../strings/format.ts';
  import { strings } from '../../strings/subs.ts';
  import Alert from '../../ui/Alert.svelte';
  import Facts from '../../ui/Facts.svelte';
  import { reveal } from '../../ui/reveal.ts';

  const { sub, onchange }: { sub: Sub | BrokenSub; onchange: () => Promise<void> } = $props();
  const { client } = getWorkspace().backend;
</script>

<RemovableCard
  name={sub.name}
  tags={'fault' in sub ? [] : [sub.public && strings.public, sub.web && strings.web]}
  {strings}
  remove={() => removeSub(client, sub.name)}
  onremoved={onchange}
>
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
  {#snippet links()}
    {#if !('fault' in sub)}
      <a class="button small" href={subChatHref(sub.name)}>{strings.chat}</a>
      <a class="button small" href={pageHref('subs', 'edit', sub.name)}>{strings.edit}</a>
    {/if}
  {/snippet}
</RemovableCard>

<style>
  p {
    margin: 0;
  }
</style>
