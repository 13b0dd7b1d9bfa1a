<script lang="ts">
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import Hand from '@lucide/svelte/icons/hand';
  import HardDrive from '@lucide/svelte/icons/hard-drive';
  import KeyRound from '@lucide/svelte/icons/key-round';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import { onDestroy } from 'svelte';
  import { online } from 'svelte/reactivity/window';
  import { proxy, signInAtProxy } from '../backend/proxy.svelte.ts';
  import ApprovalCard from '../cards/ApprovalCard.svelte';
  import { describeCall } from '../cards/describe-call.ts';
  import { reveal } from '../cards/reveal.ts';
  import { checkForUpgrade, upgrade } from '../install/upgrade.svelte.ts';
  import { t } from '../messages/index.svelte.ts';
  import Modal from './Modal.svelte';
  import { pageHref, route, sessionHref } from './route.svelte.ts';
  import { APPROVALS } from './views.ts';
  import { getWorkspace } from './workspace.svelte.ts';

  const workspace = getWorkspace();
  const approvals = $derived(route.page === APPROVALS.name ? [] : workspace.approvals.outside(route.session));

  /** A machine with no network still reaches a hub of its own. */
  const offline = $derived(!online.current && (!workspace.reached || location.protocol === 'https:'));

  // An upgrade breaks the connection, and a tab that returns to view makes a new one.
  onDestroy(
    workspace.listen({ refresh: () => Promise.resolve(void checkForUpgrade()), change: () => undefined }),
  );

  $effect(() => {
    if (route.reviewing && workspace.approvals.known && approvals.length === 0) route.closeReview();
  });
</script>

<div aria-live="polite">
  {#if workspace.capabilities.demo}
    <p class="banner">
      <FlaskConical size={15} color="var(--notice)" />
      <span>{t.demoBanner} <a href={pageHref('settings')}>{t.chooseModel}</a></span>
    </p>
  {/if}
  {#if offline}
    <p class="banner"><WifiOff size={15} color="var(--notice)" />{t.away.offline}</p>
  {:else if proxy.wantsSignIn}
    <p class="banner">
      <KeyRound size={15} color="var(--notice)" />{t.away.signInNeeded}
      <button type="button" class="button small" onclick={signInAtProxy}>{t.away.signIn}</button>
    </p>
  {:else if proxy.lacksKeys}
    <p class="banner"><KeyRound size={15} color="var(--notice)" />{t.away.noAccessKeys}</p>
  {:else if !workspace.reached}
    <p class="banner"><WifiOff size={15} color="var(--notice)" />{t.reconnecting}</p>
  {:else if workspace.capabilities.storage_fault}
    <p class="banner"><HardDrive size={15} color="var(--notice)" />{workspace.capabilities.storage_fault}</p>
  {:else if upgrade.waiting}
    <p class="banner">
      <RefreshCw size={15} color="var(--notice)" />{t.away.upgraded}
      <button type="button" class="button small" onclick={() => location.reload()}>{t.away.reload}</button>
    </p>
  {/if}
  {#if approvals[0]}
    <div class="column">
      <section class="waiting edge active" aria-label={t.waitingApprovals}>
        <Hand size={18} color="var(--accent)" />
        <p>
          <small>{t.approvalsWaiting(approvals.length)}</small>{#if approvals[0].sub}<strong>
              {t.subNamed(reveal(approvals[0].sub))}:
            </strong>{/if}
          {describeCall(approvals[0])}
        </p>
        <button type="button" class="button" onclick={() => route.openReview()}>{t.review}</button>
      </section>
    </div>
  {/if}
</div>

{#if route.reviewing && approvals.length > 0}
  <Modal label={t.waitingApprovals} onclose={() => route.closeReview()}>
    <div class="review">
      <h2>{t.waitingApprovals}</h2>
      {#each approvals as approval (approval.request)}
        <ApprovalCard {approval} chatHref={approval.session && sessionHref(approval.session)} />
      {/each}
    </div>
  </Modal>
{/if}

<style>
  .banner {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
    margin: 0;
    padding: 7px var(--gutter);
    border-bottom: 1px solid var(--line);
    background: var(--surface);
    font-size: 0.8125rem;
    line-height: 1.4;
  }

  a,
  .banner button {
    flex: none;
    white-space: nowrap;
  }

  .waiting {
    display: flex;
    align-items: center;
    gap: 12px;
    margin: 12px 0 4px;
    padding: 8px 10px 8px 14px;
    border-radius: var(--radius);
  }

  .waiting p {
    flex: 1;
    margin: 0;
    overflow: hidden;
    line-height: 1.4;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  small {
    display: block;
    color: var(--muted);
  }

  .review {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 16px;
    padding: 18px var(--gutter) var(--gutter);
  }

  h2 {
    margin: 0 40px 4px 0;
    font-size: 1.125rem;
  }
</style>
