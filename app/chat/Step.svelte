<script lang="ts">
  import { describeCall, splitName } from '../approvals/describe-call.ts';
  import { statusOf } from '../cards/step-status.ts';
  import StepDetails from '../cards/StepDetails.svelte';
  import StepLine from '../cards/StepLine.svelte';
  import { t } from '../strings/index.svelte.ts';
  import { reveal } from '../ui/reveal.ts';
  import { progressOf } from './progress.ts';
  import ReplyItem from './ReplyItem.svelte';
  import { callOf } from './runs.ts';
  import Step from './Step.svelte';
  import type { Section } from './sub-work.ts';
  import SubWork from './SubWork.svelte';
  import type { Turn } from './turn.svelte.ts';

  interface Props {
    turn: Turn;
    section: Section;
    /** The `seq` of each step that the owner has unfolded. */
    opened: Set<number>;
  }

  /** One call, with the work of the sub-tau that it asked. Anything else is drawn as it would be in the reply. */
  const { turn, section, opened }: Props = $props();

  const { seq, own, sub } = $derived(section);
  const call = $derived(callOf(own));

  /** An MCP tool's summary is only the start of what it told the model, and a sub-tau's answer is in its work. */
  const outcome = $derived.by(() => {
    if (call?.status !== 'ok') return call?.summary ?? progressOf(section);
    // A fact's card says whether it is still remembered, which the summary cannot know.
    if (call.cards?.some(({ kind }) => kind === 'fact')) return undefined;
    const isForOwner = !sub && !splitName(call.tool).server && !/^[[{]/.test(call.summary ?? '');
    return isForOwner ? call.summary : undefined;
  });

  function setOpen(open: boolean): void {
    if (open) opened.add(seq);
    else opened.delete(seq);
  }
</script>

{#snippet subWork()}
  {#if sub}
    <SubWork name={sub.name} usage={call?.usage}>
      <!-- A widget is no step: it stands below the run. -->
      {#each sub.items.filter(({ block }) => !call || block.type !== 'widget') as item (item.seq)}
        <Step {turn} section={{ seq: item.seq, own: item }} {opened} />
      {/each}
    </SubWork>
  {/if}
{/snippet}

{#if call}
  {const status = $derived(statusOf(call, turn))}
  <StepLine
    {status}
    words={describeCall(call)}
    remark={t.toolStatus[status]}
    detail={outcome ? reveal(outcome) : undefined}
    bind:open={() => opened.has(seq), setOpen}
  >
    <StepDetails turn={turn.id} block={call} answerShown={sub !== undefined && status === 'ok'} />
    {@render subWork()}
  </StepLine>
{:else}
  {#if own}<ReplyItem {turn} item={own} />{/if}
  {@render subWork()}
{/if}
