<script lang="ts">
  import Pause from '@lucide/svelte/icons/circle-pause';
  import { onMount, tick, untrack } from 'svelte';
  import type { WidgetBlock } from '../../generated/types.ts';
  import { explain } from '../backend/explain.ts';
  import { getWorkspace } from '../state/workspace.svelte.ts';
  import Alert from '../ui/Alert.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import { revealProse } from '../ui/reveal.ts';
  import { acceptOffer } from './accept-offer.ts';
  import { widgetDocument } from './document.ts';
  import ErrorNote from './ErrorNote.svelte';
  import { NO_STATE } from './keeper.svelte.ts';
  import { keeperOf } from './keepers.ts';
  import { offers } from './offers.svelte.ts';
  import { keepsFramesOffline } from './offline-frames.ts';
  import { watchOnScreen } from './on-screen.ts';
  import { fixRequest, type ScriptError } from './script-error.ts';
  import { downloadWidget } from './standalone.ts';
  import { storedIds } from './stored-ids.ts';
  import { strings } from './strings.ts';
  import type { StopReason } from './supervisor.ts';
  import { storedSuspects } from './suspects.ts';
  import type { Refusal, WidgetMessage } from './widget-message.ts';
  import WidgetBar from './WidgetBar.svelte';
  import WidgetFrame from './WidgetFrame.svelte';

  const MIN_HEIGHT_PX = 48;
  const MAX_HEIGHT_PX = 1600;
  /** A frame made at once would join the hung thread before the browser has ended it. */
  const REMOUNT_DELAY_MS = 500;

  const props: {
    widget: Pick<WidgetBlock, 'id' | 'title' | 'html' | 'outside_text'>;
    turn: string;
    session: string;
    /** Called before it asks to be pinned or unpinned. */
    onpin?: () => void;
  } = $props();

  // A card shows one widget for life, though its parent may hand over an equal one on every delta.
  const { widget, turn, session } = untrack(() => ({ ...props }));
  const { title, html, outside_text: outsideText = false } = widget;
  const id = `${turn}:${widget.id}`;
  const keeper = keeperOf(getWorkspace(), turn, widget.id);

  let stopped = $state<StopReason | 'unread' | undefined>(
    storedSuspects.has(id) ? 'unresponsive' : undefined,
  );
  const allowed = storedIds('allowed');
  let waiting = $state(reasonToWait());
  const held = $derived(stopped ?? waiting);
  let onScreen = $state(false);
  let fullWidth = $state(false);
  const shown = $derived(onScreen || fullWidth);
  let mounts = $state(0);
  /** True once the state is read for this showing. */
  let ready = $state(false);
  let remounting = $state(false);
  /** True once the present frame has reported its height. */
  let sized = $state(false);
  let scriptError = $state.raw<ScriptError>();
  let refusal = $state<Refusal>();
  let pinProblem = $state<string>();
  const problem = $derived(pinProblem ?? (refusal && strings.troubles[refusal]));
  let clearing = $state(false);
  let card: HTMLElement;
  let bar: { focus: () => void };

  const frameHasFocus = (): boolean => document.activeElement === card.querySelector('iframe');
  const srcdoc = (): string => widgetDocument(html, keeper.json);

  /** Outside text asks each time and in every browser, since a proxy may have dropped the shell's header. */
  function reasonToWait(): 'outside' | 'browser' | undefined {
    if (outsideText) return 'outside';
    return keepsFramesOffline(navigator.userAgent) || allowed.has(id) ? undefined : 'browser';
  }

  function onScreenChange(now: boolean): void {
    if (!now && !fullWidth && frameHasFocus()) bar.focus();
    onScreen = now;
  }

  // Another device may have changed the state since this one last showed the widget.
  $effect(() => {
    if (!shown || stopped === 'unread') return;
    let current = true;
    void untrack(() => keeper.load()).then((known) => {
      if (current && known) ready = true;
      else if (current) stopped ??= 'unread';
    });
    return () => {
      current = false;
      ready = false;
      sized = false;
    };
  });

  onMount(() => () => void keeper.flush());

  /** A tab that comes back into view takes up what was saved elsewhere, before the next click. */
  function onvisibilitychange(): void {
    void (document.hidden || !ready ? keeper.flush() : keeper.load());
  }

  function reload(): void {
    stopped = undefined;
    scriptError = undefined;
    refusal = pinProblem = undefined;
    sized = false;
    mounts++;
  }

  function remount(): void {
    remounting = true;
    sized = false;
    setTimeout(() => (remounting = false), REMOUNT_DELAY_MS);
  }

  /** The button is about to disappear, so the focus needs somewhere to go. */
  function runOnRequest(): void {
    if (held === 'browser') allowed.add(id);
    if (held === waiting) waiting = undefined;
    reload();
    bar.focus();
  }

  async function clearState(): Promise<void> {
    clearing = false;
    keeper.save(NO_STATE);
    reload();
    // Nothing behind the dialog can take the focus until that is gone.
    await tick();
    bar.focus();
  }

  async function togglePin(): Promise<void> {
    refusal = pinProblem = undefined;
    try {
      props.onpin?.();
      await keeper.setPinned(!keeper.pinned);
    } catch (error) {
      pinProblem = explain(error, {
        too_many_pins: strings.tooManyPins,
        temporary_session: strings.notInTemporary,
      });
    }
  }

  function askToFix(error: ScriptError): void {
    fullWidth = false;
    acceptOffer({ session, widget: id, title, text: fixRequest(title, error) });
  }

  function offer(text: string): void {
    const made = offers.make({ session, widget: id, title, text: revealProse(text.trim()) }, frameHasFocus());
    // At full width the card would hide its own offer.
    if (made) fullWidth = false;
  }

  function resize(wantedPx: number): void {
    sized = true;
    if (!fullWidth) keeper.heightPx = Math.min(Math.max(wantedPx, MIN_HEIGHT_PX), MAX_HEIGHT_PX);
  }

  function receive(message: WidgetMessage): void {
    if (message.type === 'tau.widget.size') resize(message.height);
    if (message.type === 'tau.widget.escape') leaveFullWidth();
    if (message.type === 'tau.widget.left') stopped = 'left';
    if (message.type === 'tau.widget.say') offer(message.text);
    if (message.type === 'tau.widget.error') scriptError = message;
    if (message.type === 'tau.widget.refused') refusal = message.why;
    if (message.type !== 'tau.widget.save') return;
    keeper.save(message.json);
    if (refusal === 'stateTooLarge') refusal = undefined;
  }

  function leaveFullWidth(): void {
    if (!fullWidth) return;
    fullWidth = false;
    bar.focus();
  }

  function onkeydowncapture(event: KeyboardEvent): void {
    if (!fullWidth || clearing || event.key !== 'Escape') return;
    event.stopPropagation();
    leaveFullWidth();
  }

  /** The keyboard must not wander through a page that the widget hides. */
  function onfocusin({ target }: FocusEvent): void {
    if (!card.contains(target as Node)) fullWidth = false;
  }

  // A popover rises above the page without moving in the DOM, and a frame that moves starts over.
  $effect(() => {
    card.popover = fullWidth ? 'manual' : null;
    if (fullWidth) card.showPopover();
  });
</script>

<svelte:window {onkeydowncapture} {onfocusin} onpagehide={() => keeper.flush()} />
<svelte:document {onvisibilitychange} />

<!-- While the card is lifted out, this holds its place so that the chat does not scroll. -->
<div
  class="place"
  style:--height={keeper.heightPx && `${keeper.heightPx}px`}
  {@attach (place: HTMLElement) => watchOnScreen(place, onScreenChange)}
>
  <div bind:this={card} class="card" role="group" aria-label={strings.named(title)}>
    <WidgetBar
      bind:this={bar}
      bind:fullWidth
      {title}
      {html}
      {keeper}
      onreload={reload}
      onpin={togglePin}
      onclear={() => (clearing = true)}
      ondownload={() => downloadWidget({ title, srcdoc: srcdoc(), held: outsideText })}
    />
    {#if held}
      <div class="stopped">
        <Pause size={18} />
        <p role="status">{strings.held[held]}</p>
        <button type="button" class="button" onclick={runOnRequest}>
          {held === 'left' || held === 'unread' ? strings.runAgain : strings.run}
        </button>
      </div>
    {:else}
      <div class={['stage', { sized }]}>
        {#key mounts + keeper.replacements}
          {#if ready && !remounting}
            <WidgetFrame
              {id}
              {title}
              {srcdoc}
              onmessage={receive}
              onhang={() => (stopped = 'unresponsive')}
              onremount={remount}
            />
          {/if}
        {/key}
        {#if !sized && !fullWidth}<p class="starting">{strings.starting}</p>{/if}
      </div>
    {/if}
    {#if scriptError}
      <ErrorNote error={scriptError} onfix={askToFix.bind(null, scriptError)} />
    {/if}
    {#if problem ?? keeper.unsaved}
      <div class="problem"><Alert message={problem ?? strings.troubles.unsaved} /></div>
    {:else if keeper.overtaken}
      <div class="problem"><Alert message={strings.troubles.overtaken} /></div>
    {/if}
    {#if clearing}
      <Confirm
        strings={{ warning: strings.clearWarning(title), action: strings.clear, cancel: strings.cancel }}
        onconfirm={clearState}
        oncancel={() => (clearing = false)}
      />
    {/if}
  </div>
</div>

<style>
  .place:has(:popover-open) {
    height: calc(var(--height, 96px) + 45px);
  }

  /* The dashed edge is a widget's alone. tau's own cards never have it, and a widget cannot draw over it. */
  .card {
    overflow: hidden;
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius);
    background: var(--bg);
    color: inherit;
  }

  .card:popover-open {
    display: flex;
    flex-direction: column;
    inset: 8px;
    width: auto;
    height: auto;
    margin: 0;
    padding: 0;
  }

  .card::backdrop {
    background: var(--bg);
  }

  .stage {
    /* Until its first report a widget is laid out taller than it shows, to give `100vh` a fair size. */
    --frame-height: 400px;

    position: relative;
    height: var(--height, 96px);
    overflow: hidden;
  }

  .sized {
    --frame-height: var(--height);
  }

  .card:popover-open .stage {
    --frame-height: 100%;

    flex: 1 1 0;
  }

  .starting {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    margin: 0;
    background: var(--bg);
    color: var(--muted);
  }

  .problem {
    padding: 2px 12px;
    border-top: 1px solid var(--line);
    background: var(--surface);
  }

  .stopped {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 12px;
    padding: 16px;
    color: var(--notice);
  }

  .stopped p {
    flex: 1 1 14em;
    margin: 0;
    color: var(--muted);
    font-size: 0.9375rem;
  }
</style>
