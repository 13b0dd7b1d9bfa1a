<script lang="ts">
  import type { PairingLink } from '../../../generated/types.ts';
  import CodeCard from '../../ui/CodeCard.svelte';
  import CopyButton from '../../ui/CopyButton.svelte';
  import QrCode from '../../ui/QrCode.svelte';
  import { strings } from './strings.ts';

  const { link, ondone }: { link: PairingLink; ondone: () => void } = $props();
  const { host } = $derived(new URL(link.url));
</script>

<CodeCard label={strings.add}>
  {#snippet beside()}
    {#if link.phone_url}<QrCode text={link.phone_url} label={strings.qrCode} />{/if}
  {/snippet}
  <p>{link.phone_url ? `${strings.scan} ${strings.type(host)}` : strings.typeHere(host)}</p>
  <p class="row"><code>{link.code}</code><CopyButton text={link.url} label={strings.copyLink} /></p>
  <p><small>{strings.validity}</small></p>
  <button type="button" class="button" onclick={ondone}>{strings.done}</button>
</CodeCard>
