<script lang="ts">
  import Modal from './Modal.svelte';

  interface Props {
    /** `action` names both the dialog and the button that goes ahead. */
    strings: { warning: string; action: string; cancel: string };
    onconfirm: () => void;
    oncancel: () => void;
  }

  const { strings, onconfirm, oncancel }: Props = $props();
</script>

<Modal label={strings.action} onclose={oncancel}>
  <div class="confirm">
    <p>{strings.warning}</p>
    <div class="row">
      <button type="button" class="button" onclick={oncancel}>{strings.cancel}</button>
      <button type="button" class="button primary" onclick={onconfirm}>{strings.action}</button>
    </div>
  </div>
</Modal>

<style>
  .confirm {
    padding: 16px var(--gutter) var(--gutter);
    font-size: 1rem;
  }

  p {
    margin: 0 36px 20px 0;
    overflow-wrap: anywhere;
  }

  .row {
    justify-content: flex-end;
  }
</style>
