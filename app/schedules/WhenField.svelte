<script lang="ts">
  import type { SunTrigger, Trigger, TriggerPreview } from '../../generated/types.ts';
  import { scheduleStrings } from '../approvals/schedule-strings.ts';
  import { isApiError } from '../backend/backend.ts';
  import { parseTrigger, type Schedule } from '../backend/schedules-api.ts';
  import { strings } from '../cards/schedule-strings.ts';
  import Field from '../forms/Field.svelte';
  import ZoneOptions from '../forms/ZoneOptions.svelte';
  import { getWorkspace } from '../state/workspace.svelte.ts';
  import PlaceFields from './builder/PlaceFields.svelte';
  import TriggerBuilder from './builder/TriggerBuilder.svelte';
  import TriggerReading from './TriggerReading.svelte';

  interface Props {
    text: string;
    zone: string;
    stored: Pick<Schedule, 'when' | 'trigger'> | undefined;
  }

  let { text = $bindable(), zone = $bindable(), stored }: Props = $props();
  const { client } = getWorkspace().backend;

  let reading = $state.raw<{ preview?: TriggerPreview; error?: unknown }>({});

  let builder = $state<{ settled: () => Promise<void> }>();

  const storedSun = $derived(stored?.trigger.kind === 'sun' ? stored.trigger : undefined);
  // Apart, so that a refetched schedule with the same place does not undo an edit.
  const storedLatitude = $derived(storedSun?.latitude);
  const storedLongitude = $derived(storedSun?.longitude);
  let place: Pick<SunTrigger, 'latitude' | 'longitude'> = $derived({
    latitude: storedLatitude,
    longitude: storedLongitude,
  });
  const needsPlace = $derived(isApiError(reading.error, 400) && reading.error.code === 'no_place');
  const hasPlace = $derived((place.latitude ?? place.longitude) !== undefined);
  const showsPlace = $derived(
    reading.preview ? reading.preview.trigger.kind === 'sun' : needsPlace || hasPlace,
  );

  const typed = $derived({ text: text.trim(), timezone: zone || undefined, ...place });

  /** Left alone, the stored one stands, so that a schedule whose time has passed can still be renamed. */
  export async function trigger(): Promise<Trigger> {
    await builder?.settled();
    const isSamePlace = place.latitude === storedLatitude && place.longitude === storedLongitude;
    if (isSamePlace && typed.text === stored?.when && typed.timezone === stored.trigger.timezone)
      return stored.trigger;
    return (await parseTrigger(client, typed)).trigger;
  }
</script>

<div>
  <div class="fields">
    <Field label={scheduleStrings.when} hint={strings.whenHint}>
      {#snippet children(field)}
        <input {...field} bind:value={text} required maxlength="500" autocomplete="off" spellcheck="false" />
      {/snippet}
    </Field>
    <Field label={strings.zone}>
      {#snippet children(field)}
        <select {...field} bind:value={zone}>
          <option value="">{strings.ownZone}</option>
          <ZoneOptions saved={stored?.trigger.timezone} />
        </select>
      {/snippet}
    </Field>
  </div>
  <TriggerBuilder bind:this={builder} bind:text {zone} current={reading.preview?.trigger} />
  {#if showsPlace}<PlaceFields bind:place isNeeded={needsPlace} />{/if}
  <TriggerReading
    asked={typed.text ? typed : undefined}
    read={parseTrigger.bind(null, client)}
    showsFirings
    bind:reading
  />
</div>

<style>
  .fields {
    display: grid;
    grid-template-columns: 2fr 1fr;
    align-items: start;
    gap: 12px;
  }

  @media (max-width: 560px) {
    .fields {
      grid-template-columns: minmax(0, 1fr);
      gap: 20px;
    }
  }
</style>
