<script lang="ts">
  import type { SkillEntry } from '../../../generated/types.ts';
  import { Submission } from '../../forms/submission.svelte.ts';
  import { pageHref } from '../../routing/route.svelte.ts';
  import { getWorkspace } from '../../state/workspace.svelte.ts';
  import Alert from '../../ui/Alert.svelte';
  import ConfirmButton from '../../ui/ConfirmButton.svelte';
  import { reveal } from '../../ui/reveal.ts';
  import { removeSkill } from './api.ts';
  import { strings } from './strings.ts';

  const { skill, onchange }: { skill: SkillEntry; onchange: () => Promise<void> } = $props();
  const { client } = getWorkspace().backend;
  const submission = new Submission();

  function remove(): void {
    void submission.send(() => removeSkill(client, skill.name), onchange);
  }
</script>

<article class="panel stack" aria-label={skill.name}>
  <header class="row">
    <h2>{reveal(skill.name)}</h2>
    {#if skill.manual}<span class="tag">{strings.manual}</span>{/if}
  </header>
  {#if skill.description}<p>{reveal(skill.description)}</p>{/if}
  <Alert message={submission.problem ?? skill.fault} />
  <div class="row">
    <a class="button small" href={pageHref('skills', 'edit', skill.name)}>{strings.edit}</a>
    <ConfirmButton
      strings={{
        warning: strings.removeWarning(reveal(skill.name)),
        action: strings.remove,
        cancel: strings.cancel,
      }}
      onconfirm={remove}
    />
  </div>
</article>

<style>
  article {
    gap: 8px;
    overflow-wrap: anywhere;
  }

  h2,
  p {
    margin: 0;
  }

  h2 {
    font-size: 1.125rem;
  }
</style>
