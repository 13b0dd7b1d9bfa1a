<script lang="ts">
  import type { TelegramPairing } from '../../../generated/types.ts';
  import CodeCard from '../../ui/CodeCard.svelte';
  import CopyButton from '../../ui/CopyButton.svelte';
  import QrCode from '../../ui/QrCode.svelte';
  import { strings } from './strings.ts';

  const { pairing, oncancel }: { pairing: TelegramPairing; oncancel: () => void } = $props();
</script>

<CodeCard label={strings.code}>
  {#snippet beside()}
    <QrCode text={pairing.url} label={strings.qrCode} />
  {/snippet}
  <p>{strings.sendCode(pairing.bot)}</p>
  <p class="row"><code>{pairing.code}</code><CopyButton text={pairing.code} label={strings.copy} /></p>
  <p>{strings.orScan}</p>
  <p><small>{strings.validity}</small></p>
  <div class="row">
    <a class="button primary" href={pairing.url} target="_blank" rel="noreferrer">{strings.open}</a>
    <button type="button" class="button" onclick={oncancel}>{strings.cancel}</button>
  </div>
</CodeCard>
