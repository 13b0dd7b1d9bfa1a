import { defineConfig } from '@playwright/test';
import base from '../../playwright.config.ts';

/** Playwright only runs these tests. It cannot drive the Firefox and WebKit that people install, so Selenium does. */
export default defineConfig({
  ...base,
  testDir: '.',
  outputDir: '../../test-results',
  projects: [{ name: 'firefox' }, { name: 'webkit' }],
  workers: 1,
  use: { ...base.use, ownProcess: true },
});
