<script lang="ts">
  import type { Snippet } from 'svelte';

  /** Shows a pairing code or a token that was just made, and takes the focus. `beside` is for a QR code. */
  const { label, beside, children }: { label: string; beside?: Snippet; children: Snippet } = $props();
</script>

<section class="edge active" aria-label={label} tabindex="-1" {@attach (card: HTMLElement) => card.focus()}>
  {@render beside?.()}
  <div>{@render children()}</div>
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 20px 28px;
    padding: 20px;
    border-radius: var(--radius);
    outline: none;
    scroll-margin: 16px;
  }

  div {
    flex: 1 1 16em;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  div :global(p) {
    margin: 0 0 10px;
  }

  div :global(code) {
    user-select: all;
  }

  div :global(.row code) {
    font-size: 1.1875rem;
  }

  div :global(small) {
    color: var(--muted);
  }
</style>
