import { join } from 'node:path';
import { defineConfig } from '@playwright/test';
import { shellLaunchOptions } from './e2e/browser.ts';

const EXAMPLE = 'example-backend.spec.ts';
/** These have a config of their own. */
const APART = ['e2e/nginx/**', 'e2e/webdriver/**'];
/** The tabs of a context share a renderer, and with it the app's compiled code. */
const ONE_RENDERER = ['--renderer-process-limit=1', '--disable-site-isolation-trials'];
const FAKE_MICROPHONE = ['--use-fake-device-for-media-stream', '--use-fake-ui-for-media-stream'];

export default defineConfig({
  testDir: 'e2e',
  outputDir: 'test-results',
  globalSetup: join(import.meta.dirname, '../hub/testing/fresh-bundle.ts'),
  // Node runs TypeScript by itself, which saves Babel and its source maps.
  build: { external: ['**/*.{ts,js}'] },
  // The other specs at the top of e2e/ run on both backends.
  projects: [
    { name: 'hub', testIgnore: ['e2e/host/**', ...APART, EXAMPLE] },
    { name: 'host', testIgnore: ['e2e/hub/**', ...APART, EXAMPLE], grepInvert: /@one-backend/ },
    { name: 'example', testMatch: EXAMPLE, fullyParallel: false },
  ],
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
  // These limits only end a test that hangs; none depends on them.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 1280, height: 720 },
    locale: 'en-US',
    // A spinner would be drawn sixty times a second, with no GPU.
    reducedMotion: 'reduce',
    screenshot: 'only-on-failure',
    // A spec that needs the whole of Chromium says so.
    launchOptions: {
      ...shellLaunchOptions,
      args: [...(shellLaunchOptions.args ?? []), ...ONE_RENDERER, ...FAKE_MICROPHONE],
    },
  },
});
