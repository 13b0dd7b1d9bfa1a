<script lang="ts">
  import { untrack } from 'svelte';
  import type { NetworkEntry, NetworkLogPage } from '../../../generated/types.ts';
  import { networkLog } from '../../backend/network-api.ts';
  import { say } from '../../messages/network.ts';
  import { liveData } from '../../shell/live-data.svelte.ts';
  import PagedStack from '../../shell/PagedStack.svelte';
  import LogEntry from './LogEntry.svelte';

  const { handle }: { handle?: string } = $props();
  const data = liveData(networkLog(untrack(() => handle)));

  export const refresh = data.refresh;
</script>

<PagedStack
  {data}
  entriesOf={({ entries }: NetworkLogPage) => entries}
  words={{ none: say.noEntries, older: say.older }}
>
  {#snippet children(entry: NetworkEntry)}<LogEntry {entry} />{/snippet}
</PagedStack>
