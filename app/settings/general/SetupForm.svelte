<script lang="ts">
  import { onMount } from 'svelte';
  import type { Setup, SetupRequest } from '../../../generated/types.ts';
  import Checkbox from '../../forms/Checkbox.svelte';
  import DraftNote from '../../forms/DraftNote.svelte';
  import { Submission } from '../../forms/submission.svelte.ts';
  import SubmitRow from '../../forms/SubmitRow.svelte';
  import { NEW_CHAT_HREF, route } from '../../routing/route.svelte.ts';
  import CostFields from '../../setup/CostFields.svelte';
  import { describeChoice } from '../../setup/describe-choice.ts';
  import LanguageField from '../../setup/LanguageField.svelte';
  import ModelFields from '../../setup/ModelFields.svelte';
  import ProviderPicker from '../../setup/ProviderPicker.svelte';
  import { choicesOf, requestOf, suggestedProvider } from '../../setup/setup-choice.ts';
  import { noCosts, SetupCosts } from '../../setup/setup-costs.svelte.ts';
  import TimezoneField from '../../setup/TimezoneField.svelte';
  import { Draft } from '../../state/draft.svelte.ts';
  import { getWorkspace } from '../../state/workspace.svelte.ts';
  import { browserZone } from '../../strings/format.ts';
  import { browserLanguage, language, previewLanguage, t } from '../../strings/index.svelte.ts';

  interface Props {
    setup: Setup;
    firstRun: boolean;
    /** Fetches the setup anew. */
    refresh: () => Promise<void>;
  }

  const { setup, firstRun, refresh }: Props = $props();
  const workspace = getWorkspace();

  let latest = $derived(setup);
  const draft = new Draft(
    'setup',
    (from: Setup = latest) => ({
      choices: choicesOf(from),
      provider: suggestedProvider(from),
      lamps: from.lamps,
      // The hub's machine may stand in another zone than its owner.
      timezone: firstRun && from.timezone ? browserZone() : from.timezone,
      costs: noCosts(),
    }),
    { saved: () => latest, versionOf: (from) => [from?.current, from?.lamps, from?.timezone], secret: true },
  );
  const fields = $derived(draft.fields);
  const { choices, provider, lamps, timezone } = $derived(fields);
  let saved = $state(false);
  const submission = new Submission();

  const index = $derived(choices.findIndex(({ offer }) => offer.provider === provider));
  const demo = $derived(provider === 'demo');
  const costs = new SetupCosts(
    () => choices[index] && requestOf(choices[index]),
    () => fields.costs,
  );

  onMount(() => {
    // English is what a hub says when nobody has chosen.
    if (firstRun && workspace.capabilities.language === 'en') previewLanguage(browserLanguage());
  });

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    if (!firstRun && (await draft.isOutdated(refresh))) return;
    const money = await costs.confirm(form);
    const choice = choices[index];
    // Until the owner picks a zone, the hub follows its machine's.
    const picked = timezone === latest.timezone ? undefined : timezone;
    const spoken = firstRun || language() !== workspace.capabilities.language ? language() : undefined;
    if (!choice || !money) return;
    const request: SetupRequest = {
      ...requestOf(choice),
      ...money,
      lamps,
      language: spoken,
      timezone: picked,
    };
    saved = false;
    await submission.sendUntilAnswered<Setup>(() => workspace.backend.saveSetup(request), show);
  }

  async function show(answer: Setup): Promise<void> {
    latest = answer;
    draft.reset();
    if (firstRun) route.replace(NEW_CHAT_HREF);
    else await costs.refresh();
    await workspace.refreshCapabilities();
    saved = true;
  }
</script>

<form class="form" {onsubmit} oninput={() => (saved = false)}>
  <fieldset class="form" disabled={submission.busy}>
    <ProviderPicker offers={choices.map(({ offer }) => offer)} bind:provider={fields.provider} />

    {#if demo}
      <p>{t.setup.demoAbout}</p>
    {:else if fields.choices[index]}
      <ModelFields bind:choice={fields.choices[index]} />
      <CostFields {costs} />
    {/if}

    <div class="pair">
      <LanguageField />
      {#if fields.timezone !== undefined}<TimezoneField bind:timezone={fields.timezone} />{/if}
    </div>

    {#if fields.lamps !== undefined && !demo}
      <Checkbox label={t.setup.lamps} hint={t.setup.lampsAbout} bind:checked={fields.lamps} />
    {/if}
  </fieldset>

  <DraftNote {draft} busy={submission.busy}>
    {#snippet children(newer: Setup)}
      <p>
        {[newer.current && describeChoice(newer.current), newer.timezone, newer.lamps && t.setup.lamps]
          .filter(Boolean)
          .join(' · ')}
      </p>
    {/snippet}
  </DraftNote>
  <SubmitRow
    {submission}
    label={demo ? t.setup.startDemo : firstRun ? t.setup.start : t.setup.save}
    doing={demo ? t.loading : t.setup.trying}
    {saved}
  />
</form>

<style>
  p {
    margin: 0;
  }

  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(220px, 1fr));
    gap: 22px 12px;
  }
</style>
