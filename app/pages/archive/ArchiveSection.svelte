<script lang="ts">
  import { say } from '../../messages/archive.ts';
  import ExportForm from './ExportForm.svelte';
  import ImportForm from './ImportForm.svelte';
</script>

<p class="lead">{say.lead}</p>
<h2>{say.exportTitle}</h2>
<ExportForm />
<h2>{say.importTitle}</h2>
<ImportForm />

<style>
  h2 {
    margin: 32px 0 14px;
    font-size: 1.125rem;
  }
</style>
