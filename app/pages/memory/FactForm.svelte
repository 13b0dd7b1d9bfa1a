<script lang="ts">
  import { onMount } from 'svelte';
  import { isComposing } from '../../forms/composing.ts';
  import { explain } from '../../messages/explain.ts';
  import { say } from '../../messages/memory.ts';
  import Alert from '../../shell/Alert.svelte';

  /** Checked here and not by `maxlength`, which would cut a pasted text without a word. */
  const MAX_LENGTH = 500;

  interface Props {
    /** The text of the fact to edit. Without it, the form adds one. */
    original?: string;
    save: (text: string) => Promise<void>;
    oncancel?: () => void;
  }

  const { original, save, oncancel }: Props = $props();
  const editing = $derived(original !== undefined);

  let text = $state('');
  let busy = $state(false);
  let problem = $state<string>();
  let box: HTMLTextAreaElement;

  onMount(() => {
    text = original ?? '';
    if (editing) box.focus();
  });

  async function onsubmit(event: Event): Promise<void> {
    event.preventDefault();
    const sent = text;
    if (busy) return;
    problem = sent.length > MAX_LENGTH ? say.tooLong(MAX_LENGTH) : undefined;
    if (sent.trim() === '') problem = say.refusals.empty_fact;
    if (problem) return;
    busy = true;
    try {
      await save(sent);
      if (text === sent) text = '';
    } catch (error) {
      problem = explain(error, say.refusals);
    } finally {
      busy = false;
    }
  }

  function onkeydown(event: KeyboardEvent): void {
    if (isComposing(event)) return;
    if (event.key === 'Enter') void onsubmit(event);
    if (event.key === 'Escape') oncancel?.();
  }
</script>

<form {onsubmit}>
  <div class="row">
    <textarea
      bind:this={box}
      bind:value={text}
      class="field"
      rows="1"
      aria-label={editing ? say.fact : say.newFact}
      placeholder={say.example}
      {onkeydown}></textarea>
    {#if oncancel}<button type="button" class="button" onclick={oncancel}>{say.cancel}</button>{/if}
    <button class="button primary" aria-disabled={busy}>{editing ? say.save : say.add}</button>
  </div>
  <Alert message={problem} />
</form>

<style>
  .row {
    align-items: start;
    justify-content: flex-end;
  }

  .button {
    min-height: 44px;
  }

  textarea {
    flex: 1 1 14em;
    width: auto;
    min-width: 0;
    min-height: 44px;
    field-sizing: content;
    resize: none;
  }
</style>
