<script lang="ts">
  import { untrack } from 'svelte';
  import type { NotifyChannel, Task, TaskWork, Trigger } from '../../../generated/types.ts';
  import { saveTask } from '../../backend/schedules-api.ts';
  import Checkbox from '../../forms/Checkbox.svelte';
  import Field from '../../forms/Field.svelte';
  import RoleField from '../../forms/RoleField.svelte';
  import ToolPicker from '../../forms/ToolPicker.svelte';
  import { terms } from '../../messages/definition.ts';
  import { say } from '../../messages/schedules.ts';
  import { getWorkspace } from '../../shell/workspace.svelte.ts';
  import ScheduleForm from './ScheduleForm.svelte';

  const NEW_WORK: TaskWork = { prompt: '', role: 'fast', tools: [], max_usd_per_run: 0.1, notify: ['app'] };

  interface Props {
    task: Task | undefined;
    /** Those that the backend can deliver to now. */
    channels: NotifyChannel[];
    onsaved: () => Promise<void>;
  }

  const { task, channels, onsaved }: Props = $props();
  const { client } = getWorkspace().backend;
  const stored = untrack(() => task);
  const { prompt, role, tools, max_usd_per_run, notify } = stored ?? NEW_WORK;

  const work = $state({ prompt, role, tools, max_usd_per_run, notify });

  function setTelegram(wanted: boolean): void {
    work.notify = wanted ? ['app', 'telegram'] : ['app'];
  }

  const save = (name: string, trigger: Trigger): Promise<unknown> =>
    saveTask(client, { name, trigger, ...work }, stored?.id);
</script>

<ScheduleForm edited={stored} {save} {onsaved}>
  <Field label={terms.prompt} hint={say.promptHint}>
    {#snippet children(field)}<textarea {...field} bind:value={work.prompt} required></textarea>{/snippet}
  </Field>
  <ToolPicker label={terms.tools} hint={say.toolsHint} user="task" bind:chosen={work.tools} />
  <div class="tiles">
    <RoleField bind:role={work.role} />
    <Field label={say.cap} hint={say.capHint}>
      {#snippet children(field)}
        <input
          {...field}
          type="number"
          min="0"
          max="1000"
          step="any"
          required
          bind:value={work.max_usd_per_run}
        />
      {/snippet}
    </Field>
  </div>
  {#if channels.includes('telegram') || notify.includes('telegram')}
    <Checkbox
      label={say.toTelegram}
      hint={channels.includes('telegram') ? undefined : say.noTelegram}
      bind:checked={() => work.notify.includes('telegram'), setTelegram}
    />
  {/if}
</ScheduleForm>

<style>
  .tiles {
    align-items: start;
  }
</style>
