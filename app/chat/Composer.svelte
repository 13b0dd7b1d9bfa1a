<script lang="ts" module>
  import { MediaQuery, SvelteMap } from 'svelte/reactivity';
  import type { Dictation } from '../voice/dictation.svelte.ts';

  /** By workspace, from the first press of the microphone on. A recording outlasts its composer. */
  const dictations = new SvelteMap<object, Dictation>();
</script>

<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Mic from '@lucide/svelte/icons/mic';
  import Square from '@lucide/svelte/icons/square';
  import { onDestroy, onMount } from 'svelte';
  import type { Upload } from '../drafts/outbox.svelte.ts';
  import { getWorkspace } from '../state/workspace.svelte.ts';
  import { t } from '../strings/index.svelte.ts';
  import Alert from '../ui/Alert.svelte';
  import AttachButton from './AttachButton.svelte';
  import type { Chat } from './chat.svelte.ts';
  import { strings } from './composer-strings.ts';
  import ContextMeter from './ContextMeter.svelte';
  import { isSendKey } from './keys.ts';
  import ModelButton from './ModelButton.svelte';

  const { chat }: { chat: Chat } = $props();
  const workspace = getWorkspace();
  const outbox = $derived(chat.outbox);
  const hasFiles = $derived(outbox.files.length + outbox.uploads.length > 0);
  /** Its code is fetched while a turn runs, before anything is queued. */
  const mayQueue = $derived(chat.running !== undefined || chat.sending || chat.queued.length > 0);
  /** The uploads that held up the last try to send. */
  let awaited = $state.raw<Upload[]>([]);
  const isHeldUp = $derived(awaited.some((upload) => outbox.uploads.includes(upload)));
  const problem = $derived(chat.problem ?? (isHeldUp ? strings.stillUploading : undefined));

  /** A touch keyboard covers half the page when it opens. */
  const touch = new MediaQuery('pointer: coarse');

  const sizesItself = CSS.supports('field-sizing', 'content');

  /** What follows the slash, while the name of a skill is all that is typed. */
  const skillTyped = $derived(/^\/([^\s/]*)$/.exec(outbox.draft)?.[1]);

  const dictation = $derived(dictations.get(workspace));

  let textarea = $state<HTMLTextAreaElement>();

  export function focus(): void {
    textarea?.focus();
  }

  function focusUnlessTouch(): void {
    if (!touch.current) focus();
  }

  onMount(focusUnlessTouch);

  function onkeydown(event: KeyboardEvent): void {
    if (!isSendKey(event)) return;
    event.preventDefault();
    send({ steer: event.altKey });
  }

  function send({ steer = false } = {}): void {
    awaited = outbox.uploads;
    if (awaited.length > 0) chat.problem = undefined;
    else if (chat.running && !workspace.capabilities.features.includes('queue'))
      chat.problem = strings.noQueue;
    else void chat.send({ steer });
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    send();
    focusUnlessTouch();
  }

  function addSpoken(text: string): void {
    outbox.draft += (/\S$/.test(outbox.draft) ? ' ' : '') + text;
    focusUnlessTouch();
  }

  async function dictate(): Promise<void> {
    try {
      const voice = await import('../voice/dictation.svelte.ts');
      if (!dictation) dictations.set(workspace, new voice.Dictation(workspace.backend.client));
      // The owner may have left while the code was fetched.
      if (textarea) dictations.get(workspace)?.press(addSpoken);
    } catch {
      chat.problem = t.pageFailed;
    }
  }

  onDestroy(() => dictations.get(workspace)?.leave());

  function stop(): void {
    void chat.stop();
    focusUnlessTouch();
  }
</script>

<svelte:window onpagehide={() => outbox.storeTyped()} />

<div class="composer column">
  <Alert message={problem ?? outbox.uploadProblem} />
  {#if mayQueue && chat.session}
    {#await import('./Queue.svelte') then { default: Queue }}
      <Queue {chat} session={chat.session} ondone={focusUnlessTouch} />
    {:catch}
      {#if chat.queued.length > 0}<Alert message={t.pageFailed} />{/if}
    {/await}
  {/if}
  {#if hasFiles}
    {#await import('../attachments/Tray.svelte') then { default: Tray }}
      <Tray {outbox} onremoved={focusUnlessTouch} />
    {:catch}
      <Alert message={t.unreachable} />
    {/await}
  {/if}
  {#if skillTyped !== undefined && textarea && workspace.capabilities.features.includes('skills')}
    {#await import('./SkillMenu.svelte') then { default: SkillMenu }}
      <SkillMenu typed={skillTyped} {textarea} onpick={(name) => outbox.type(`/${name} `)} />
    {:catch}
      <Alert message={t.unreachable} />
    {/await}
  {/if}
  {#if dictation}
    {#await import('../voice/DictationBar.svelte') then { default: DictationBar }}
      <DictationBar {dictation} addText={addSpoken} ondiscard={focusUnlessTouch} />
    {:catch}
      <Alert message={t.pageFailed} />
    {/await}
  {/if}
  <form class="edge active-on-focus" {onsubmit}>
    {#if workspace.capabilities.features.includes('attachments')}
      <AttachButton {chat} onchosen={focusUnlessTouch} />
    {/if}
    <!-- Without `field-sizing`, a hidden copy gives the box its height. -->
    <div class="grow" data-text={sizesItself ? undefined : outbox.draft}>
      <textarea
        bind:this={textarea}
        bind:value={() => outbox.draft, (draft) => outbox.type(draft)}
        rows="1"
        aria-label={t.message}
        placeholder={chat.sub ? t.writeToSub(chat.sub) : t.messagePlaceholder}
        {onkeydown}></textarea>
    </div>
    {#if workspace.capabilities.features.includes('voice')}
      <button
        type="button"
        class="icon-button"
        aria-label={strings.dictate}
        aria-pressed={dictation?.step === 'recording'}
        title={strings.dictate}
        onclick={dictate}
      >
        <Mic size={18} />
      </button>
    {/if}
    {#if chat.running}
      <button type="button" class="icon-button stop" aria-label={t.stop} title={t.stop} onclick={stop}>
        <Square size={13} fill="currentColor" />
      </button>
    {/if}
    <button class="icon-button primary" aria-label={t.send} title={t.send} disabled={!outbox.hasMessage}>
      <ArrowUp size={18} strokeWidth={2.4} />
    </button>
  </form>
  <div class="model">
    {#if workspace.capabilities.features.includes('models') && !workspace.capabilities.demo}
      <ModelButton {chat} ondone={focusUnlessTouch} />
    {:else}
      {workspace.capabilities.model_id}
    {/if}
    {#if chat.context && !workspace.capabilities.demo}<ContextMeter use={chat.context} />{/if}
  </div>
</div>

<style>
  .composer {
    padding-bottom: 12px;
  }

  form {
    display: flex;
    align-items: flex-end;
    gap: 8px;
    padding-right: 10px;
    border-radius: 18px;
    /* On a layer of its own, a key leaves the rest of the page as it was drawn. */
    will-change: opacity;
  }

  form:not(:focus-within) {
    border-color: var(--line-strong);
  }

  .grow {
    position: relative;
    flex: 1;
    min-width: 0;
    max-height: 32dvh;
    overflow: clip;
  }

  .grow::after,
  textarea {
    padding: 15px 4px 15px 18px;
    /* Whole pixels, or WebKit shows a scrollbar for the fraction that is left over. */
    line-height: 1.625;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }

  .grow::after {
    content: attr(data-text) ' ';
    display: block;
    visibility: hidden;
  }

  textarea {
    position: absolute;
    width: 100%;
    height: 100%;
    border: 0;
    outline: 0;
    background: none;
    resize: none;
  }

  /* This spares each key one layout. */
  @supports (field-sizing: content) {
    .grow::after {
      content: none;
    }

    textarea {
      position: static;
      display: block;
      height: auto;
      max-height: 32dvh;
      field-sizing: content;
    }

    textarea:placeholder-shown {
      overflow: hidden;
      white-space: nowrap;
    }
  }

  button {
    width: 36px;
    height: 36px;
    margin-bottom: 10px;
    border-radius: 11px;
  }

  [aria-pressed='true'] {
    background: var(--raised);
    color: var(--ok);
  }

  .stop {
    border-color: var(--line-strong);
    color: var(--text);
  }

  .model {
    display: flex;
    align-items: center;
    justify-content: center;
    margin: 4px 0 -8px;
    color: var(--muted);
    font-size: 0.75rem;
  }

  /* A touch keyboard leaves no room for it. */
  @media (max-height: 560px) and (pointer: coarse) {
    form:focus-within + .model {
      display: none;
    }
  }
</style>
