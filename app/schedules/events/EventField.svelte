<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Trigger, TriggerPreview } from '../../../generated/types.ts';
  import { answerOf } from '../../backend/answers.ts';
  import { strings as scheduleStrings } from '../../cards/schedule-strings.ts';
  import Field from '../../forms/Field.svelte';
  import ZoneOptions from '../../forms/ZoneOptions.svelte';
  import { getWorkspace } from '../../state/workspace.svelte.ts';
  import TriggerReading from '../TriggerReading.svelte';
  import { type EventFields, eventTriggerOf } from './event-fields.ts';
  import EventPicker from './EventPicker.svelte';
  import { strings } from './strings.ts';

  interface Props {
    fields: EventFields;
    zone: string;
    stored: Trigger | undefined;
    /** The fields of a trigger by the clock. */
    children: Snippet;
  }

  let { fields = $bindable(), zone = $bindable(), stored, children: byClock }: Props = $props();
  const workspace = getWorkspace();

  const isOffered = $derived(workspace.capabilities.pages.includes('devices') || stored?.kind === 'event');

  function read(trigger: Trigger): Promise<TriggerPreview> {
    return answerOf((signal) =>
      workspace.backend.client.POST('/api/triggers/preview', { body: { trigger }, signal }),
    );
  }
</script>

{#if isOffered}
  <Field label={strings.starts}>
    {#snippet children(field)}
      <select {...field} bind:value={fields.chosen}>
        <option value={false}>{strings.byClock}</option>
        <option value={true}>{strings.byDevice}</option>
      </select>
    {/snippet}
  </Field>
{/if}
{#if fields.chosen}
  <EventPicker bind:fields />
  <div>
    <div class="fields">
      <Field label={strings.until}>
        {#snippet children(field)}<input {...field} type="date" bind:value={fields.until} />{/snippet}
      </Field>
      <Field label={scheduleStrings.zone}>
        {#snippet children(field)}
          <select {...field} bind:value={zone}>
            <option value="">{scheduleStrings.ownZone}</option>
            <ZoneOptions saved={stored?.timezone} />
          </select>
        {/snippet}
      </Field>
    </div>
    <TriggerReading asked={eventTriggerOf(fields, zone)} {read} />
  </div>
{:else}
  {@render byClock()}
{/if}

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(200px, 1fr));
    gap: 12px;
  }
</style>
