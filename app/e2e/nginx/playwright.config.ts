import { defineConfig } from '@playwright/test';
import base from '../../playwright.config.ts';

/** Apart from the other browser tests, because these need nginx, and one of them waits for two minutes. */
export default defineConfig({
  ...base,
  testDir: '.',
  projects: [{ name: 'hub' }],
  use: { ...base.use, ignoreHTTPSErrors: true, ownProcess: true },
});
