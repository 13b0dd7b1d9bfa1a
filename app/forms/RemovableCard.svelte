<script lang="ts">
  import type { Snippet } from 'svelte';
  import Alert from '../ui/Alert.svelte';
  import ConfirmButton from '../ui/ConfirmButton.svelte';
  import { reveal } from '../ui/reveal.ts';
  import { Submission } from './submission.svelte.ts';

  /** The card of something that the owner keeps by name, such as a skill or a sub-tau. */
  interface Props {
    name: string;
    tags: (string | false | undefined)[];
    strings: { removeWarning: (name: string) => string; remove: string; cancel: string };
    remove: () => Promise<unknown>;
    onremoved: () => Promise<void>;
    /** What stands before the button that removes it. */
    links: Snippet;
    children: Snippet;
  }

  const { name, tags, strings, remove, onremoved, links, children }: Props = $props();
  const submission = new Submission();
</script>

<article class="panel stack" aria-label={name}>
  <header class="row">
    <h2>{reveal(name)}</h2>
    {#each tags.filter(Boolean) as tag (tag)}<span class="tag">{tag}</span>{/each}
  </header>
  {@render children()}
  <div class="row">
    {@render links()}
    <ConfirmButton
      strings={{
        warning: strings.removeWarning(reveal(name)),
        action: strings.remove,
        cancel: strings.cancel,
      }}
      onconfirm={() => void submission.send(remove, onremoved)}
    />
  </div>
  <Alert message={submission.problem} />
</article>

<style>
  article {
    gap: 8px;
  }

  h2 {
    margin: 0;
    font-size: 1.125rem;
  }
</style>
