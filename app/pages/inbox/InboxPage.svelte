<script lang="ts">
  import type { InboxItem, InboxPage } from '../../../generated/types.ts';
  import { inboxPages, markRead } from '../../backend/inbox-api.ts';
  import { Submission } from '../../forms/submission.svelte.ts';
  import { say } from '../../messages/inbox.ts';
  import Alert from '../../shell/Alert.svelte';
  import { liveData } from '../../shell/live-data.svelte.ts';
  import PagedStack from '../../shell/PagedStack.svelte';
  import { getWorkspace } from '../../shell/workspace.svelte.ts';
  import PageFrame from '../PageFrame.svelte';
  import { pageTitle } from '../pages.ts';
  import InboxEntry from './InboxEntry.svelte';

  const { client } = getWorkspace().backend;
  const data = liveData(inboxPages);
  const submission = new Submission();
</script>

<PageFrame title={pageTitle('inbox')} lead={say.lead}>
  {#snippet action()}
    {#if data.value?.[0]?.unread}
      <button
        type="button"
        class="button"
        onclick={() => submission.send(() => markRead(client), data.refresh)}
      >
        {say.markAllRead}
      </button>
    {/if}
  {/snippet}
  <Alert message={submission.problem} />
  <PagedStack {data} entriesOf={({ items }: InboxPage) => items} words={say}>
    {#snippet children(item: InboxItem)}<InboxEntry {item} onchange={data.refresh} />{/snippet}
  </PagedStack>
</PageFrame>
