<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends HTMLInputAttributes {
    label: string;
    value: string;
  }

  let { label, value = $bindable(), ...attributes }: Props = $props();
</script>

<input class="field" type="search" aria-label={label} placeholder={label} bind:value {...attributes} />
