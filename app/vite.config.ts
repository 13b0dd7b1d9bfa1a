import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Rolldown } from 'vite';
import { buildServiceWorker } from './install/build-service-worker.ts';
import { buildVisitorPage } from './install/build-visitor-page.ts';

/** Left alone, a chat or a form is some thirty small files. Each group takes along what it imports. */
const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  { name: 'shell', tags: ['$initial'] },
  { name: 'controls', test: /\/app\/(ui|forms|drafts)\/|@lucide/, minShareCount: 2 },
  { name: 'chat', test: /\/chat\/(Transcript|Queue)\.svelte$/ },
];

export default defineConfig({
  // Relative, so that one bundle works at whatever path a backend serves it.
  base: './',
  plugins: [svelte(), buildServiceWorker(), buildVisitorPage()],
  // libheif asks for these only under Node.
  worker: { rolldownOptions: { external: ['fs', 'path', 'crypto'] } },
  build: {
    // The Content-Security-Policy allows no data: fonts.
    assetsInlineLimit: 0,
    // The largest libraries load on first use. The benchmark watches the first load.
    chunkSizeWarningLimit: Infinity,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      // On a slow machine, the first start would end in a profiler's table.
      checks: { bundlerTimings: false },
      output: { codeSplitting: { groups: CHUNKS } },
    },
  },
});
