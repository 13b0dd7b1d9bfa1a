<script lang="ts" generics="Asked extends object">
  import type { TriggerPreview } from '../../generated/types.ts';
  import { describeTrigger } from '../approvals/describe-trigger.ts';
  import Firings from '../approvals/Firings.svelte';
  import { explain } from '../backend/explain.ts';

  const TYPING_PAUSE_MS = 250;

  /** Shows how the backend reads a trigger, each time that the owner stops typing. */
  interface Props {
    /** Undefined while there is nothing to read. */
    asked: Asked | undefined;
    read: (asked: Asked) => Promise<TriggerPreview>;
    showsFirings?: boolean;
    reading?: { preview?: TriggerPreview; error?: unknown };
  }

  let { asked, read, showsFirings = false, reading = $bindable({}) }: Props = $props();

  $effect(() => {
    const value = asked;
    async function show(): Promise<void> {
      const result = value
        ? await read(value).then(
            (preview) => ({ preview }),
            (error: unknown) => ({ error }),
          )
        : {};
      if (current) reading = result;
    }
    let current = true;
    const timer = setTimeout(() => void show(), TYPING_PAUSE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  });
</script>

<div aria-live="polite">
  {#if reading.preview}
    <div class="panel">
      <strong>{describeTrigger(reading.preview)}</strong>
      {#if showsFirings}<Firings preview={reading.preview} />{/if}
    </div>
  {:else if reading.error}
    <div class="panel unread">{explain(reading.error)}</div>
  {/if}
</div>

<style>
  .panel {
    margin-top: 10px;
    padding: 10px 14px;
    font-size: 0.9375rem;
  }

  .unread {
    color: var(--notice);
  }
</style>
