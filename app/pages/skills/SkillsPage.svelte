<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { SkillEntry } from '../../../generated/types.ts';
  import { skillList } from '../../backend/skills-api.ts';
  import { pageHref, route } from '../../routing/route.svelte.ts';
  import { liveData } from '../../state/live-data.svelte.ts';
  import { getWorkspace } from '../../state/workspace.svelte.ts';
  import Loaded from '../../ui/Loaded.svelte';
  import PageFrame from '../../ui/PageFrame.svelte';
  import SearchField from '../../ui/SearchField.svelte';
  import EditSkill from './EditSkill.svelte';
  import NewSkill from './NewSkill.svelte';
  import SkillCard from './SkillCard.svelte';
  import { strings } from './strings.ts';
  import Upload from './Upload.svelte';

  const SEARCH_FROM = 8;

  const data = liveData(skillList);
  /** The list, and under it the addresses `new` and `edit/NAME`. */
  const [view, which] = $derived(route.path);
  let query = $state('');

  const { sweepDrafts } = getWorkspace();
  const onchange = (): Promise<void> => data.refresh().then(sweepDrafts);

  async function onsaved(): Promise<void> {
    await data.refresh();
    if (route.page === 'skills') route.replace(pageHref('skills'));
  }

  /** The broken ones come first. */
  function shown(skills: SkillEntry[]): SkillEntry[] {
    const words = query.toLowerCase().split(/\s+/);
    return skills
      .filter(({ name, description = '' }) =>
        words.every((word) => `${name} ${description}`.toLowerCase().includes(word)),
      )
      .sort((a, b) => Number(!a.fault) - Number(!b.fault));
  }
</script>

{#key `${view}/${which}`}
  {#if view === 'new'}
    <PageFrame back title={strings.write}><NewSkill {onsaved} /></PageFrame>
  {:else if view === 'edit' && which}
    <PageFrame back title={strings.editing(which)}><EditSkill name={which} {onsaved} /></PageFrame>
  {:else}
    <PageFrame lead={strings.lead}>
      {#snippet action()}
        <a class="button primary" href={pageHref('skills', 'new')}><Plus size={16} />{strings.write}</a>
      {/snippet}
      <Loaded {data}>
        {#snippet children(skills: SkillEntry[])}
          <div class="stack">
            <Upload {onchange} />
            {#if skills.length >= SEARCH_FROM || query}
              <SearchField label={strings.search} bind:value={query} />
            {/if}
            {#each shown(skills) as skill (skill.name)}
              <SkillCard {skill} {onchange} />
            {:else}
              <div class="nothing-yet"><p>{skills.length > 0 ? strings.noMatch : strings.none}</p></div>
            {/each}
          </div>
        {/snippet}
      </Loaded>
    </PageFrame>
  {/if}
{/key}
