import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { tests, typedOptions } from './oxlint.config.ts';

// Without this, TypeScript checks the app anew for each component. The parser reads it as it loads.
process.env.SVELTE_ESLINT_PARSER_EXPERIMENTAL_TS_SYS_HOOK = '1';
const { default: svelte } = await import('eslint-plugin-svelte');

export default defineConfig(
  globalIgnores(['generated/', '**/dist/', '**/test-results/', '**/.wrangler/']),
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  svelte.configs.recommended,
  svelte.configs.prettier,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      ...typedOptions,
    },
  },
  {
    files: ['**/*.svelte'],
    languageOptions: { parserOptions: { projectService: true, extraFileExtensions: ['.svelte'] } },
  },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  // Outside components, Oxlint runs the rules that need types.
  { ignores: ['**/*.svelte'], extends: [ts.configs.disableTypeChecked] },
  {
    files: ['hub/**/*.ts'],
    // Without `type`, an import of a type loads a module that was to wait for its first use.
    rules: { '@typescript-eslint/consistent-type-imports': ['error', { disallowTypeAnnotations: false }] },
  },
  {
    files: [...tests, '**/*.{js,cjs}'],
    rules: { '@typescript-eslint/explicit-function-return-type': 'off' },
  },
  {
    files: tests,
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'ExpressionStatement > CallExpression[callee.object.name="fc"][callee.property.name="assert"]',
          message: 'Await it, or the test passes before its property is checked.',
        },
      ],
    },
  },
  {
    files: ['app/**'],
    // The service worker passes on the browser's own requests for the app's files.
    ignores: [...tests, 'app/service-worker/offline.ts'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['fetch', 'XMLHttpRequest', 'WebSocket', 'EventSource'].map((name) => ({
          name,
          message: 'The app reaches its backend only through the generated client.',
        })),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'URL', property: 'parse', message: 'It needs iOS 18. Use URL.canParse and new URL.' },
      ],
    },
  },
);
