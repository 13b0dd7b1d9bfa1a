<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import { onMount, tick, untrack } from 'svelte';
  import { describeNeed } from '../approvals/describe-call.ts';
  import { route, sessionHref } from '../routing/route.svelte.ts';
  import { getWorkspace } from '../state/workspace.svelte.ts';
  import { t } from '../strings/index.svelte.ts';
  import Alert from '../ui/Alert.svelte';
  import { afterPaint } from './after-paint.ts';
  import Batch from './Batch.svelte';
  import { createBatcher, OPENING_BATCH } from './batches.ts';
  import { Branches } from './branches.svelte.ts';
  import type { Chat } from './chat.svelte.ts';
  import { strings as composerStrings } from './composer-strings.ts';
  import Exchange from './Exchange.svelte';
  import Printout from './Printout.svelte';
  import { attachLiveRegion } from './read-aloud.ts';
  import RetryRow from './RetryRow.svelte';
  import { ScrollFollower } from './scroll-follower.svelte.ts';
  import type { Turn } from './turn.svelte.ts';
  import UserMessage from './UserMessage.svelte';

  const { chat }: { chat: Chat } = $props();
  const workspace = getWorkspace();
  const scroll = new ScrollFollower();

  const branches = untrack(() => new Branches(chat, workspace.backend, scroll));

  const cut = createBatcher<Turn>();
  let opening = $state(true);
  const allBatches = $derived(cut(chat.turns));
  /** The first paint does not wait for what is above the screen. */
  const batches = $derived(
    opening && scroll.following ? allBatches.filter(([number]) => number >= OPENING_BATCH) : allBatches,
  );
  const hasBranches = $derived(workspace.capabilities.features.includes('branches'));
  const run = $derived(chat.beganAsRun && !chat.olderCursor ? chat.turns[0] : undefined);
  const last = $derived(chat.turns.at(-1));
  const waiting = $derived(chat.running?.items.find((item) => item.waiting)?.waiting);
  const announcement = $derived(waiting ? describeNeed(waiting) : chat.running ? t.answering : t.replyEnded);

  onMount(() => afterPaint(() => (opening = false)));

  $effect(() => {
    if (chat.sending) scroll.toEnd();
  });

  $effect(() => {
    const { session, turn } = route;
    if (!session || !turn || session !== chat.session) return;
    // Left in the address, the turn would undo a later choice of branch at each reload.
    route.replace(sessionHref(session));
    untrack(() => void branches.open(turn, { hasBranches }));
  });

  $effect(() => {
    if (!chat.running) untrack(() => branches.clearProblem());
  });

  async function loadOlder(): Promise<void> {
    await chat.loadOlder();
    await tick();
  }
</script>

<div class="transcript">
  <h1 class="visually-hidden">{t.conversation}</h1>
  <Printout {chat} />
  <div class="viewport" {@attach scroll.attach}>
    <!-- Not live: a screen reader would stutter through every delta. The status below speaks instead. -->
    <div class="turns column" role="log" aria-live="off" aria-label={t.conversation}>
      {#if chat.olderCursor}
        <button type="button" class="button older printed" onclick={() => scroll.holdPlace(loadOlder)}>
          {t.olderMessages}
        </button>
      {/if}

      {#each batches as [number, turns], index (number)}
        <Batch
          {turns}
          last={index === batches.length - 1}
          sought={turns.some(({ id }) => id === branches.sought)}
        >
          {#snippet children(turn: Turn)}
            <Exchange
              {turn}
              fork={chat.forks.get(turn.id)}
              branches={hasBranches && turn !== run ? branches : undefined}
            />
          {/snippet}
        </Batch>
      {/each}

      {#if chat.outbox.unsent && !(chat.outbox.unsent.queue && chat.sending)}
        <UserMessage text={chat.outbox.unsent.text} files={chat.outbox.unsent.files} />
        {#if !chat.sending}
          <div class="actions unsent">
            <Alert message={t.notSent} />
            <button type="button" class="button" onclick={() => chat.outbox.takeBack()}>{t.edit}</button>
            <button type="button" class="button" onclick={() => chat.deliver()}>{t.sendAgain}</button>
          </div>
        {/if}
      {:else if last?.retryable}
        <RetryRow {chat} turn={last} />
      {:else if last?.continuable && last !== run && workspace.capabilities.features.includes('continue')}
        <div class="actions">
          <button
            type="button"
            class="button primary"
            disabled={chat.sending}
            onclick={() => chat.takeUp(last, 'continue')}
          >
            {composerStrings.continue}
          </button>
        </div>
      {/if}
    </div>
  </div>

  {#if !scroll.following}
    <button type="button" class="button jump" onclick={() => scroll.toEnd()}>
      <ArrowDown size={16} />{waiting ? t.toApproval : t.toLatest}
    </button>
  {/if}
  <p class="visually-hidden" role="status">{announcement}</p>
  <div class="visually-hidden" aria-live="polite" {@attach attachLiveRegion}></div>
</div>

<style>
  .transcript {
    position: relative;
    flex: 1;
    min-height: 0;
  }

  .viewport {
    position: relative;
    height: 100%;
    overflow: hidden auto;
    /* Typing and streaming then never lay each other out. */
    contain: strict;
  }

  /* Keeps the column in line with the composer when a scrollbar appears. */
  @media (min-width: 1080px) {
    .viewport {
      scrollbar-gutter: stable both-edges;
    }
  }

  .turns {
    display: flex;
    flex-direction: column;
    gap: 20px;
    padding-block: clamp(16px, 4vw, 36px) 20px;
  }

  .older {
    align-self: center;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
    margin-top: -8px;
  }

  .unsent {
    justify-content: flex-end;
  }

  .jump {
    position: absolute;
    bottom: 12px;
    left: 50%;
    border-radius: 99px;
    background: var(--raised);
    font-size: 0.8125rem;
    white-space: nowrap;
    translate: -50%;
  }
</style>
