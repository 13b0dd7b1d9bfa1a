<script lang="ts">
  import type { Toolbox } from '../../../generated/types.ts';
  import { matcherOf } from '../../forms/search.ts';
  import { wayBack } from '../../cards/sign-in/way-back.ts';
  import { route } from '../../routing/route.svelte.ts';
  import { liveData } from '../../state/live-data.svelte.ts';
  import { getWorkspace } from '../../state/workspace.svelte.ts';
  import Loaded from '../../ui/Loaded.svelte';
  import PageFrame from '../../ui/PageFrame.svelte';
  import SearchField from '../../ui/SearchField.svelte';
  import AddServer from './AddServer.svelte';
  import Allowances from './Allowances.svelte';
  import { toolbox } from './api.ts';
  import Components from './Components.svelte';
  import Cost from './Cost.svelte';
  import Package from './Package.svelte';
  import ReviewPage from './review/ReviewPage.svelte';
  import Servers from './Servers.svelte';
  import ShellSection from './shell/ShellSection.svelte';
  import { strings } from './strings.ts';
  import WrittenToolsSection from './written-tools/WrittenToolsSection.svelte';

  const workspace = getWorkspace();
  const data = liveData(toolbox);

  let query = $state('');

  const hasServers = $derived(workspace.capabilities.features.includes('mcp'));
  const searching = $derived(query.trim() !== '');
  const titleOf = (name: string): string => strings.packages[name] ?? name;
  const found = $derived.by(() => {
    const matches = matcherOf(query);
    const tools = data.value?.tools ?? [];
    return tools.filter((tool) => matches(`${tool.name} ${titleOf(tool.package)} ${tool.description}`));
  });
  const toolsOf = (name: string): typeof found => found.filter((tool) => tool.package === name);
  const builtIn = $derived(
    new Set(found.map((tool) => tool.package).filter((name) => !name.startsWith('mcp:'))),
  );

  // Where the hub sends the browser after a sign-in.
  $effect(() => {
    const [view, server] = route.path;
    if (view === 'signed-in' && server) route.replace(wayBack(server));
  });
</script>

{#if hasServers && route.path[0] === 'add'}
  <PageFrame back title={strings.add} lead={strings.addLead}><AddServer /></PageFrame>
{:else if hasServers && route.path[0] === 'review' && route.path[1]}
  {#key route.path[1]}<ReviewPage name={route.path[1]} />{/key}
{:else}
  <PageFrame lead={strings.lead}>
    <Loaded {data}>
      {#snippet children({ tools, cost, components }: Toolbox)}
        <div class="stack sections">
          <Cost {tools} {cost} />
          <SearchField label={strings.search} bind:value={query} />
          {#if found.length === 0 && searching}<p class="nothing-yet" role="status">{strings.noMatch}</p>{/if}
          {#if !searching && workspace.capabilities.features.includes('allowances')}<Allowances />{/if}
          {#if hasServers}<Servers {toolsOf} {searching} onchange={data.refresh} />{/if}
          {#if !searching && workspace.capabilities.features.includes('shell')}<ShellSection />{/if}
          {#if builtIn.size > 0}<h2>{strings.builtIn}</h2>{/if}
          {#each builtIn as name (name)}
            <Package title={titleOf(name)} tools={toolsOf(name)} {searching} onchange={data.refresh} />
          {/each}
          {#if !searching}
            {#if workspace.capabilities.features.includes('written_tools')}<WrittenToolsSection />{/if}
            {#if components.length > 0}<Components {components} />{/if}
          {/if}
        </div>
      {/snippet}
    </Loaded>
  </PageFrame>
{/if}

<style>
  .sections > :global(h2),
  .sections > :global(.stack > h2) {
    margin: 22px 0 0;
    font-size: 1.25rem;
  }
</style>
