// Oxlint runs typescript-eslint's rules that need types, on the native TypeScript, several times as fast.
// It cannot read components, so ESLint runs them there.
import { defineConfig, type DummyRuleMap } from 'oxlint';
import ts from 'typescript-eslint';

export const tests = ['**/*.test.ts', '**/*.fixture.ts', '**/testing/**', 'app/e2e/**'];

/** Where the project departs from the preset. */
export const typedOptions = {
  '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
  '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true, allowBoolean: true }],
};

/** Oxlint lacks these. */
const LACKING = ['@typescript-eslint/no-unused-destructure-type-properties'];

const preset = ts.configs.strictTypeCheckedOnly.flatMap(({ rules = {} }) => Object.entries(rules));

const typedRules = Object.fromEntries(
  [...preset, ...Object.entries(typedOptions)].filter(
    ([name]) => name.startsWith('@typescript-eslint/') && !LACKING.includes(name),
  ),
) as DummyRuleMap;

export default defineConfig({
  plugins: ['typescript'],
  categories: { correctness: 'off' },
  options: { typeAware: true, respectEslintDisableDirectives: false, reportUnusedDisableDirectives: 'error' },
  ignorePatterns: ['generated/', '*.{js,cjs,svelte}', ...tests],
  rules: typedRules,
});
