import { join } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { build, type Plugin } from 'vite';

/** Builds `visitor.html` apart from the app, so that neither loads what only the other needs. */
export function buildVisitorPage(): Plugin {
  return {
    name: 'visitor-page',
    async writeBundle({ dir }) {
      const { root } = this.environment.config;
      await build({
        root,
        configFile: false,
        publicDir: false,
        logLevel: 'warn',
        // The page is served at `/@handle/name`, and its files with the app's.
        base: '/app/',
        plugins: [svelte()],
        build: {
          outDir: dir,
          emptyOutDir: false,
          assetsInlineLimit: 0,
          modulePreload: { polyfill: false },
          rolldownOptions: { input: join(root, 'visitor.html'), checks: { bundlerTimings: false } },
        },
      });
    },
  };
}
