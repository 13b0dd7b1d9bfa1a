<script lang="ts" generics="Entry extends { id: string; name: string }">
  import { reveal } from '../ui/reveal.ts';
  import RemovableRow from './RemovableRow.svelte';

  /** Lists what has access to tau, such as paired browsers or tokens, each with a button that withdraws it. */
  interface Props {
    entries: Entry[];
    strings: { list: string; cancel: string; remove: string; none?: string };
    describe: (entry: Entry) => { question: string; facts: string[]; mark?: string };
    remove: (entry: Entry) => Promise<void>;
    refresh: () => Promise<void>;
  }

  const { entries, strings, describe, remove, refresh }: Props = $props();
  const id = $props.id();

  let list = $state<HTMLElement>();

  async function onremoved(): Promise<void> {
    await refresh();
    list?.focus({ preventScroll: true });
  }
</script>

<ul bind:this={list} aria-label={strings.list} tabindex="-1">
  {#each entries as entry (entry.id)}
    {const { question, facts, mark } = $derived(describe(entry))}
    <li>
      <RemovableRow
        words={{ question, cancel: strings.cancel, remove: strings.remove }}
        remove={() => remove(entry)}
        {onremoved}
      >
        <p id="{id}-{entry.id}">
          {reveal(entry.name)}
          {#if mark}<strong>{mark}</strong>{/if}
        </p>
        <div class="facts">
          {#each facts as fact, index (index)}<small>{fact}</small>{/each}
        </div>
        {#snippet actions(ask: () => void)}
          <button type="button" class="button small" aria-describedby="{id}-{entry.id}" onclick={ask}>
            {strings.remove}
          </button>
        {/snippet}
      </RemovableRow>
    </li>
  {:else}
    {#if strings.none}<li class="none">{strings.none}</li>{/if}
  {/each}
</ul>

<style>
  ul {
    margin: 0;
    padding: 0;
    border-top: 1px solid var(--line);
    outline: none;
    list-style: none;
  }

  li {
    padding: 14px 0;
    border-bottom: 1px solid var(--line);
  }

  .none {
    padding-bottom: 0;
    border: 0;
    color: var(--muted);
  }

  p {
    margin: 0;
  }

  strong {
    margin-left: 6px;
    color: var(--ok);
    font-size: 0.8125rem;
    white-space: nowrap;
  }

  .facts {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 16px;
    padding-block: 3px 2px;
  }

  small {
    color: var(--muted);
    font-size: 0.8125rem;
  }
</style>
