<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Confirm from './Confirm.svelte';

  interface Props extends Omit<ComponentProps<typeof Confirm>, 'oncancel'> {
    /** By default, that of the dialog's button. */
    label?: string;
    disabled?: boolean;
  }

  const { strings, label, disabled, onconfirm }: Props = $props();

  let confirming = $state(false);

  function confirm(): void {
    confirming = false;
    onconfirm();
  }
</script>

<button type="button" class="button small" {disabled} onclick={() => (confirming = true)}>
  {label ?? strings.action}
</button>
{#if confirming}<Confirm {strings} onconfirm={confirm} oncancel={() => (confirming = false)} />{/if}

<style>
  button {
    justify-self: start;
  }
</style>
