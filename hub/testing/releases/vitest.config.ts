import { defineConfig } from 'vitest/config';

/** Makes this release's fixtures. They run under Vitest because they use the tests' servers and clock. */
export default defineConfig({ test: { include: ['hub/testing/releases/*.make.ts'], testTimeout: 180_000 } });
