import { expect, test } from 'vitest';
import { ownName } from './own-name.ts';

test.each([
  ['tau', {}],
  ['npm run -s tau --', { npm_lifecycle_event: 'start', npm_package_name: 'tau' }],
  ['npm run -s tau --', { npm_lifecycle_event: 'tau', npm_package_name: 'tau' }],
  ['npx tau', { npm_lifecycle_event: 'npx', npm_package_name: 'home' }],
  ['tau', { npm_lifecycle_event: 'start', npm_package_name: 'home' }],
])('suggests "%s" to one who started it with %j', (name, env) => {
  expect(ownName(env)).toBe(name);
});
