<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import type { GuardStatus } from '../../generated/types.ts';
  import { guardStatus, lock } from '../backend/guard-api.ts';
  import { say } from '../messages/guard.ts';
  import { language } from '../messages/index.svelte.ts';
  import Alert from '../shell/Alert.svelte';
  import { liveData } from '../shell/live-data.svelte.ts';
  import Loaded from '../shell/Loaded.svelte';
  import TauCommand from '../shell/TauCommand.svelte';
  import { getWorkspace } from '../shell/workspace.svelte.ts';
  import { Attempt } from './attempt.svelte.ts';
  import { unlockWithPasskey } from './passkey.ts';
  import Passkeys from './Passkeys.svelte';

  const { backend, leave } = getWorkspace();
  const { client } = backend;
  const data = liveData(guardStatus);
  const locking = new Attempt();
  const unlocking = new Attempt();

  const duration = (count: number, unit: 'minute' | 'hour'): string =>
    count.toLocaleString(language(), { style: 'unit', unit, unitDisplay: 'long' });
</script>

<Loaded {data}>
  {#snippet children({ enabled, idle_minutes, max_hours, terminal_locked, passkeys = [] }: GuardStatus)}
    <p class="lead">{enabled ? say.on : say.about}</p>
    <div class="stack sections">
      {#if enabled}
        <section class="panel stack">
          <h2>{say.lockTitle}</h2>
          <div class="row">
            <button
              type="button"
              class="button primary"
              disabled={locking.busy}
              onclick={() => locking.run(() => lock(client), leave)}
            >
              <Lock size={16} />{say.lockNow}
            </button>
            <small>{say.lockEffect}</small>
          </div>
          <Alert message={locking.problem} />
          <p>{say.times(duration(idle_minutes, 'minute'), duration(max_hours, 'hour'))}</p>
          <small>{say.changeTimes}</small>
          <pre>{`[component.guard]\nidle_minutes = ${idle_minutes}\nmax_hours = ${max_hours}`}</pre>
        </section>

        <section class="panel stack">
          <h2>{say.terminal}</h2>
          <p role="status">{terminal_locked ? say.terminalLocked : say.terminalUnlocked}</p>
          {#if terminal_locked}
            <div class="row">
              <button
                type="button"
                class="button"
                disabled={unlocking.busy}
                onclick={() =>
                  unlocking.run(() => unlockWithPasskey(client, 'unlock_terminal'), data.refresh)}
              >
                {say.unlockTerminal}
              </button>
            </div>
            <Alert message={unlocking.problem} />
          {/if}
        </section>

        <section class="panel stack">
          <h2>{say.passkeys}</h2>
          <Passkeys {client} {passkeys} onadded={data.refresh} />
        </section>
      {:else}
        <p>{say.off}</p>
        <TauCommand words="guard setup" />
      {/if}
    </div>
  {/snippet}
</Loaded>

<style>
  .sections :global(:is(h2, p, pre)) {
    margin: 0;
  }

  .sections :global(small) {
    color: var(--muted);
    font-size: 0.875rem;
  }

  h2 {
    font-size: 1.125rem;
  }

  pre {
    font-size: 0.8125rem;
  }
</style>
