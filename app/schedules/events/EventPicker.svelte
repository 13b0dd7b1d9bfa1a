<script lang="ts">
  import { deviceList } from '../../backend/devices-api.ts';
  import Field from '../../forms/Field.svelte';
  import { liveData } from '../../state/live-data.svelte.ts';
  import { language } from '../../strings/index.svelte.ts';
  import Loaded from '../../ui/Loaded.svelte';
  import { reveal } from '../../ui/reveal.ts';
  import DevicePicker from './DevicePicker.svelte';
  import { changesOf, type EventFields, isThreshold } from './event-fields.ts';
  import { strings } from './strings.ts';

  let { fields = $bindable() }: { fields: EventFields } = $props();
  // A busy home would reorder the list under the owner's hand.
  const data = liveData({ load: (...args) => deviceList.load(...args), changedBy: () => false });

  const devices = $derived(data.value?.filter((one) => changesOf(one).length > 0) ?? []);
  const device = $derived(devices.find(({ id }) => id === fields.device));
  const changes = $derived([...new Set([...(device ? changesOf(device) : []), fields.change])]);
  const modes = $derived([...new Set([...(device?.controls?.mode ?? []), fields.mode])]);
  const unit = $derived(fields.change === 'value' ? reveal(device?.unit ?? '') : '%');
  const reading = $derived(device?.state[isThreshold(fields.change) ? fields.change : 'text']);

  function choose(id: string): void {
    const offered = devices.filter((one) => one.id === id).flatMap(changesOf);
    fields.device = id;
    if (offered[0] && !offered.includes(fields.change)) fields.change = offered[0];
  }
</script>

<Loaded {data}>
  <div class="fields wide">
    <DevicePicker {devices} bind:id={() => fields.device, choose} />
    <Field label={strings.change}>
      {#snippet children(field)}
        <select {...field} bind:value={fields.change}>
          {#each changes as change (change)}<option value={change}>{strings.changes[change]}</option>{/each}
        </select>
      {/snippet}
    </Field>
  </div>
  {#if isThreshold(fields.change)}
    <div class="fields">
      {#each ['above', 'below'] as const as bound (bound)}
        <Field
          label={unit ? `${strings[bound]} (${unit})` : strings[bound]}
          hint={bound === 'above' && reading !== undefined
            ? strings.now(`${reading.toLocaleString(language())} ${unit}`)
            : undefined}
        >
          {#snippet children(field)}
            <input
              {...field}
              type="number"
              step="any"
              required={fields.above === null && fields.below === null}
              bind:value={fields[bound]}
            />
          {/snippet}
        </Field>
      {/each}
    </div>
  {:else if fields.change === 'text'}
    <Field
      label={strings.text}
      hint={reading === undefined ? undefined : strings.now(reveal(String(reading)))}
    >
      {#snippet children(field)}<input
          {...field}
          bind:value={fields.text}
          required
          maxlength="255"
          pattern=".*\S.*"
        />{/snippet}
    </Field>
  {:else if fields.change === 'mode'}
    <Field label={strings.mode}>
      {#snippet children(field)}
        <select {...field} bind:value={fields.mode}>
          {#each modes as mode (mode)}<option value={mode}>{strings.modes[mode]}</option>{/each}
        </select>
      {/snippet}
    </Field>
  {/if}
  <div class="fields">
    {#each ['after', 'before'] as const as end (end)}
      <Field label={strings[end]}>
        {#snippet children(field)}<input {...field} type="time" bind:value={fields[end]} />{/snippet}
      </Field>
    {/each}
    <Field label={strings.minutes}>
      {#snippet children(field)}
        <input {...field} type="number" min="0" max="1440" placeholder="0" bind:value={fields.minutes} />
      {/snippet}
    </Field>
  </div>
</Loaded>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(150px, 1fr));
    align-items: start;
    gap: 12px;
  }

  /* Half a phone's width would cut a device's name off. */
  .wide {
    grid-template-columns: repeat(auto-fit, minmax(200px, 1fr));
  }
</style>
