<script lang="ts">
  import type { FileKind, ListedModel, ModelList } from '../../../generated/types.ts';
  import { Submission } from '../../forms/submission.svelte.ts';
  import { setReads } from '../../models/api.ts';
  import { factsOf, nameOf, search } from '../../models/describe.ts';
  import { strings as shared } from '../../models/strings.ts';
  import { getWorkspace } from '../../state/workspace.svelte.ts';
  import Alert from '../../ui/Alert.svelte';
  import SearchField from '../../ui/SearchField.svelte';
  import { strings } from './strings.ts';

  const KINDS: FileKind[] = ['images', 'pdfs'];
  const MAX_SHOWN = 8;

  const { list, onchange }: { list: ModelList; onchange: () => Promise<void> } = $props();
  const { backend, capabilities } = getWorkspace();
  const maySay = capabilities.features.includes('model_reads');
  const submission = new Submission();

  let query = $state('');
  const groups = $derived(search(list, query).filter(({ models }) => models.length > 0));

  /** The boxes are read, not the list, which lags behind a quick second click. */
  async function save({ id, model_id }: ListedModel, group: HTMLElement): Promise<void> {
    const boxes = [...group.querySelectorAll('input')];
    const reads = KINDS.filter((_, index) => boxes[index]?.checked);
    await submission.send(() => setReads(backend.client, { model_id, reads }), onchange);
    if (!submission.problem) return;
    const stored = list.models.find((model) => model.id === id)?.reads ?? [];
    for (const box of boxes) box.checked = stored.includes(box.value as FileKind);
  }
</script>

<p>{maySay ? strings.sayReads : ''} {shared.priceUnit}</p>
<SearchField label={shared.search} bind:value={query} />
<Alert message={submission.problem} />
{#each groups as { provider, models } (provider.name)}
  <h3>{nameOf(provider)}</h3>
  <ul>
    {#each models.slice(0, MAX_SHOWN) as model (model.id)}
      <li>
        <div class="about">
          {model.name}
          {#each model.roles ?? [] as role (role)}<span class="tag">{shared.roles[role]}</span>{/each}
          <small>{factsOf(model, !maySay)}</small>
        </div>
        {#if maySay}
          <div
            class="reads"
            role="group"
            aria-label={strings.readsOf(model.name)}
            onchange={({ currentTarget }) => save(model, currentTarget)}
          >
            {#each KINDS as kind (kind)}
              <label>
                <input type="checkbox" value={kind} checked={model.reads.includes(kind)} />
                {shared.reads[kind]}
              </label>
            {/each}
          </div>
        {/if}
      </li>
    {/each}
  </ul>
  {#if models.length > MAX_SHOWN}<p class="more">{shared.more(models.length - MAX_SHOWN)}</p>{/if}
{:else}
  <p class="more" role="status">{shared.noMatch}</p>
{/each}

<style>
  p,
  small,
  h3 {
    color: var(--muted);
    font-size: 0.875rem;
  }

  p {
    margin: 0 0 12px;
  }

  .more {
    margin-top: 10px;
  }

  h3 {
    margin: 22px 0 2px;
    font-family: inherit;
  }

  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px 16px;
    padding: 10px 0;
    border-bottom: 1px solid var(--line);
  }

  .about {
    flex: 1 1 16rem;
    line-height: 1.4;
    overflow-wrap: anywhere;
  }

  .tag {
    margin-left: 4px;
  }

  small {
    display: block;
    font-size: 0.8125rem;
  }

  .reads,
  label {
    display: flex;
    align-items: center;
    gap: 16px;
    font-size: 0.875rem;
  }

  label {
    gap: 6px;
    min-height: 32px;
    cursor: pointer;
  }

  label input {
    width: 16px;
    height: 16px;
    margin: 0;
  }
</style>
