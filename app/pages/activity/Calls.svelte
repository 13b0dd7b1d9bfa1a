<script lang="ts">
  import { untrack } from 'svelte';
  import type { ActivityEntry, ActivityPage } from '../../../generated/types.ts';
  import { type ActivityFilter, activityPages } from '../../backend/activity-api.ts';
  import { say } from '../../messages/activity.ts';
  import { liveData } from '../../shell/live-data.svelte.ts';
  import PagedStack from '../../shell/PagedStack.svelte';
  import CallEntry from './CallEntry.svelte';

  const { filter }: { filter: ActivityFilter } = $props();
  const data = liveData(activityPages(untrack(() => filter)));
  const timezone = $derived(data.value?.[0]?.timezone ?? 'UTC');
  const none = $derived(Object.values(filter).some(Boolean) ? say.noneMatch : say.none);
</script>

<PagedStack {data} entriesOf={({ entries }: ActivityPage) => entries} words={{ none, older: say.older }}>
  {#snippet head()}<small>{say.zone(timezone.replaceAll('_', ' '))}</small>{/snippet}
  {#snippet children(entry: ActivityEntry)}<CallEntry {entry} {timezone} />{/snippet}
</PagedStack>

<style>
  small {
    color: var(--muted);
    font-size: 0.875rem;
  }
</style>
