<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { ToolEntry } from '../../generated/types.ts';
  import { toolList } from '../backend/tools-api.ts';
  import { liveData } from '../state/live-data.svelte.ts';
  import Loaded from '../ui/Loaded.svelte';
  import SearchField from '../ui/SearchField.svelte';
  import Checkbox from './Checkbox.svelte';
  import { matcherOf } from './search.ts';
  import { strings } from './tool-strings.ts';

  interface Props {
    label: string;
    hint: string;
    /** Only the tools that it may be given are offered. */
    user: ToolEntry['usable_by'][number];
    /** True for a task that waits for approvals, which may have tier-2 tools too. */
    withTierTwo?: boolean;
    chosen: string[];
  }

  let { label, hint, user, withTierTwo = false, chosen = $bindable() }: Props = $props();
  const catalog = liveData(toolList);

  let query = $state('');

  const usable = $derived(
    catalog.value?.filter(({ usable_by, tier }) => usable_by.includes(user) || (withTierTwo && tier === 2)) ??
      [],
  );
  const matches = $derived(matcherOf(query));
  const found = $derived(usable.filter(({ name, description }) => matches(`${name} ${description}`)));

  function choose(tool: string, wanted: boolean): void {
    chosen = wanted ? [...chosen, tool] : chosen.filter((other) => other !== tool);
  }

  /** Enter here means "search", and must not send the form. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Enter') event.preventDefault();
  }
</script>

<fieldset class="form">
  <legend>{label}</legend>
  <small>{hint}</small>
  <Loaded data={catalog}>
    {#if chosen.length > 0}
      <div class="row">
        {#each new Set(chosen) as tool (tool)}
          <button
            type="button"
            class="button small"
            aria-label={strings.drop(tool)}
            onclick={() => choose(tool, false)}
          >
            {tool}
            {#if !usable.some(({ name }) => name === tool)}<span class="tag">{strings.unavailable}</span>{/if}
            <X size={14} />
          </button>
        {/each}
      </div>
    {/if}
    <SearchField label={strings.search} bind:value={query} {onkeydown} />
    <div class="panel stack">
      {#each found as { name, description } (name)}
        <Checkbox
          label={name}
          hint={description}
          bind:checked={() => chosen.includes(name), (wanted: boolean) => choose(name, wanted)}
        />
      {:else}
        <small>{strings.noMatch}</small>
      {/each}
    </div>
    <small>{strings.chosen(chosen.length, usable.length)}</small>
  </Loaded>
</fieldset>

<style>
  fieldset {
    gap: 8px;
  }

  legend {
    padding: 0;
    font-weight: 600;
  }

  small {
    color: var(--muted);
    font-size: 0.875rem;
  }

  .panel {
    gap: 10px;
    max-height: 264px;
    padding: 12px 14px;
    overflow-y: auto;
  }

  .panel :global(label small) {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
