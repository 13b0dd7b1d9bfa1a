<script lang="ts">
  import Modal from './Modal.svelte';

  interface Props {
    /** `action` names both the dialog and the button that goes ahead. */
    words: { warning: string; action: string; cancel: string };
    onconfirm: () => void;
    oncancel: () => void;
  }

  const { words, onconfirm, oncancel }: Props = $props();
</script>

<Modal label={words.action} onclose={oncancel}>
  <div class="confirm">
    <p>{words.warning}</p>
    <div class="row">
      <button type="button" class="button" onclick={oncancel}>{words.cancel}</button>
      <button type="button" class="button primary" onclick={onconfirm}>{words.action}</button>
    </div>
  </div>
</Modal>

<style>
  .confirm {
    padding: 16px var(--gutter) var(--gutter);
  }

  p {
    margin: 0 36px 20px 0;
    overflow-wrap: anywhere;
  }

  .row {
    justify-content: flex-end;
  }
</style>
