<script lang="ts">
  import type { SkillEntry } from '../../../generated/types.ts';
  import RemovableCard from '../../forms/RemovableCard.svelte';
  import { pageHref } from '../../routing/route.svelte.ts';
  import { getWorkspace } from '../../state/workspace.svelte.ts';
  import Alert from '../../ui/Alert.svelte';
  import { reveal } from '../../ui/reveal.ts';
  import { removeSkill } from './api.ts';
  import { strings } from './strings.ts';

  const { skill, onchange }: { skill: SkillEntry; onchange: () => Promise<void> } = $props();
  const { client } = getWorkspace().backend;
</script>

<RemovableCard
  name={skill.name}
  tags={[skill.manual && strings.manual]}
  {strings}
  remove={() => removeSkill(client, skill.name)}
  onremoved={onchange}
>
  {#if skill.description}<p>{reveal(skill.description)}</p>{/if}
  <Alert message={skill.fault} />
  {#snippet links()}
    <a class="button small" href={pageHref('skills', 'edit', skill.name)}>{strings.edit}</a>
  {/snippet}
</RemovableCard>

<style>
  p {
    margin: 0;
  }
</style>
