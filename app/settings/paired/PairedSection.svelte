<script lang="ts">
  import type { PairedBrowser, PairedList } from '../../../generated/types.ts';
  import AccessList from '../../forms/AccessList.svelte';
  import { liveData } from '../../state/live-data.svelte.ts';
  import { getWorkspace } from '../../state/workspace.svelte.ts';
  import { dateAndTime } from '../../strings/format.ts';
  import Loaded from '../../ui/Loaded.svelte';
  import { pairedList, removePaired } from './api.ts';
  import InviteForm from './InviteForm.svelte';
  import { strings } from './strings.ts';

  const { client } = getWorkspace().backend;
  const data = liveData(pairedList);

  function describe(device: PairedBrowser): { question: string; facts: string[]; mark?: string } {
    const facts = [
      strings.lastUsed(dateAndTime(device.last_used_at)),
      strings.pairedAt(dateAndTime(device.paired_at)),
    ];
    return device.current
      ? { question: strings.removeSelfQuestion, facts, mark: strings.current }
      : { question: strings.removeQuestion, facts };
  }
</script>

<p class="lead">{strings.lead}</p>
<Loaded {data}>
  {#snippet children({ devices, hostnames }: PairedList)}
    <AccessList
      entries={devices}
      {strings}
      {describe}
      remove={({ id }: PairedBrowser) => removePaired(client, id)}
      refresh={data.refresh}
    />
    <h2>{strings.add}</h2>
    <InviteForm {devices} {hostnames} />
  {/snippet}
</Loaded>

<style>
  h2 {
    margin: 32px 0 14px;
    font-size: 1.125rem;
  }
</style>
