<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { TelegramState } from '../../../generated/types.ts';
  import { unlockWithPasskey } from '../../backend/passkey.ts';
  import { Attempt } from '../../guard/attempt.svelte.ts';
  import { liveData } from '../../state/live-data.svelte.ts';
  import { getWorkspace } from '../../state/workspace.svelte.ts';
  import Alert from '../../ui/Alert.svelte';
  import ConfirmButton from '../../ui/ConfirmButton.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import { disconnect, telegramState } from './api.ts';
  import PairingCard from './PairingCard.svelte';
  import { strings } from './strings.ts';
  import TokenForm from './TokenForm.svelte';

  const { client } = getWorkspace().backend;
  const data = liveData(telegramState);
  const attempt = new Attempt();

  function remove(only?: 'code' | 'chat'): void {
    void attempt.run(() => disconnect(client, only), data.refresh);
  }
</script>

<p class="lead">{strings.lead} <strong>{strings.privacy}</strong></p>
<Loaded {data}>
  {#snippet children({ status, problem, chat_id = '', has_token, locked, pairing }: TelegramState)}
    <div class="stack">
      <Alert message={attempt.problem ?? problem} />
      {#if pairing}
        <PairingCard {pairing} oncancel={() => remove('code')} />
      {:else}
        {#if status === 'sending'}
          <p role="status">{strings.sending(chat_id)}</p>
        {:else if status === 'chatting' && !problem}
          <p class="state" role="status"><Check size={18} color="var(--ok)" />{strings.chatting(chat_id)}</p>
        {/if}
        {#if locked}
          <section class="panel stack">
            <p>{strings.locked}</p>
            <div class="row">
              <button
                type="button"
                class="button primary"
                disabled={attempt.busy}
                onclick={() => attempt.run(() => unlockWithPasskey(client, 'unlock_telegram'), data.refresh)}
              >
                {strings.unlock}
              </button>
            </div>
          </section>
        {:else if locked === false}
          <p>{strings.unlocked}</p>
        {/if}
        <details open={status !== 'chatting' || problem !== undefined}>
          <summary hidden={status !== 'chatting'}>{strings.changeToken}</summary>
          <TokenForm hasToken={has_token} refresh={data.refresh} />
        </details>
        {#if status !== 'off'}
          <div class="row">
            {#if status === 'chatting'}
              <button type="button" class="button small" onclick={() => remove('chat')}>
                {strings.stopChat}
              </button>
            {/if}
            <ConfirmButton strings={strings.removal} onconfirm={remove} />
          </div>
        {/if}
      {/if}
    </div>
  {/snippet}
</Loaded>

<style>
  .stack p {
    margin: 0;
  }

  strong {
    color: var(--text);
    font-weight: inherit;
  }

  .state {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 10px;
  }

  summary {
    margin-bottom: 14px;
    color: var(--muted);
    cursor: pointer;
  }
</style>
