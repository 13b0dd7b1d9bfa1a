import { availableParallelism } from 'node:os';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';

/** These change a module or their process for good, so each gets a process of its own. */
const ISOLATED = [
  'app/{drafts/drafts,widgets/keeper,widgets/suspects}.test.ts',
  'conformance/{dredd/run,faults/planted}.test.ts',
  'hub/server/outgoing.test.ts',
];

/** So do these, which call `vi.mock`. */
const MOCKING = ['app/strings/format.test.ts', 'hub/server/read-only.test.ts'];

/** These share processes only with each other, because Miniflare changes the one that imports it. */
const ON_WORKERD = ['host/**/*.test.ts', 'hub/testing/crashes/*.test.ts'];

/** These are slower beside the rest, whose compilers and servers stay in memory. */
const OF_ENGINE = ['hub/engine/**/*.test.ts'];

/** Importing and warming up the engine anew for each file takes longer than the tests do. */
const SHARING = { isolate: false, restoreMocks: true, unstubGlobals: true, unstubEnvs: true };

/** Node runs the source as it is, and sooner than Vite can transform it. But `vi.mock` needs Vite. */
const NATIVE = { experimental: { viteModuleRunner: false, nodeLoader: false } };

/** The default leaves one of two cores idle. A worker may run a hub and a workerd, so many would use up the memory. */
const WORKERS = Math.min(availableParallelism(), 4);

function project(name: string, test: TestProjectInlineConfiguration['test']): TestProjectInlineConfiguration {
  // Many tests start real processes. These limits only end a test that hangs; none depends on them.
  const limits = { testTimeout: 180_000, hookTimeout: 180_000, expect: { poll: { timeout: 30_000 } } };
  // A project does not inherit the root's settings.
  return { extends: false, test: { name, maxWorkers: WORKERS, ...limits, ...test } };
}

export default defineConfig({
  test: {
    globalSetup: 'hub/testing/fresh-bundle.ts',
    projects: [
      project('shared', {
        include: ['{spec,hub,app,conformance,docs/.vitepress}/**/*.test.ts'],
        exclude: [...ISOLATED, ...MOCKING, ...ON_WORKERD, ...OF_ENGINE],
        ...SHARING,
        ...NATIVE,
      }),
      project('engine', { include: OF_ENGINE, ...SHARING, ...NATIVE }),
      project('host', {
        include: ON_WORKERD,
        globalSetup: 'host/testing/fresh-workers.ts',
        ...SHARING,
        ...NATIVE,
      }),
      project('isolated', { include: ISOLATED, ...NATIVE }),
      project('mocking', { include: MOCKING }),
    ],
  },
});
