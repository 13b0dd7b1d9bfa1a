import { expect, onTestFinished, test } from 'vitest';
import { runConformance } from '../../conformance/runner/run.ts';
import { allContent, change, NOTHING_STORED, useHost } from '../testing/fixtures.ts';
import { startGitHub } from '../testing/github.ts';

const cookieOf = (response) => response.headers.get('Set-Cookie')?.split(';')[0];

async function useGitHubHost(vars = {}) {
  const github = await startGitHub();
  onTestFinished(() => github.close());
  const host = await useHost({ vars: { ...github.vars, SIGNUP: 'open', ...vars } });

  /** Up to where GitHub sends the browser back. */
  async function visit(user = github.user) {
    github.user = user;
    const { data, response } = await host.clientWith().POST('/api/sign-in/github');
    const back = new URL((await fetch(data.url, { redirect: 'manual' })).headers.get('Location'));
    return { response, back, cookie: cookieOf(response), body: Object.fromEntries(back.searchParams) };
  }
  async function finish({ cookie, body }, headers = {}) {
    const answer = await host.clientWith(cookie).POST('/api/sign-in/github/finish', { body, headers });
    return { ...answer, client: host.clientWith(cookieOf(answer.response)) };
  }
  return { host, github, visit, finish, signIn: async (id, login) => finish(await visit({ id, login })) };
}

test('GitHub signs a browser in, with cookies that scripts cannot read, and its token is not kept', async () => {
  const { host, visit, finish } = await useGitHubHost();
  expect((await host.clientWith().GET('/api/sign-in')).data.github).toBe(true);
  const attempt = await visit();
  expect(attempt.back.origin + attempt.back.pathname).toBe(`${host.url}/app/`);
  expect(attempt.response.headers.get('Set-Cookie')).toMatch(/Max-Age=600;.* HttpOnly; SameSite=Lax$/);

  const { data, response, client } = await finish(attempt, {
    'Accept-Language': 'de, tr-TR;q=0.8, en;q=0.5',
  });
  expect(data).toEqual({ handle: 'octocat' });
  expect(response.headers.get('Set-Cookie')).toMatch(/^tau_session=.* HttpOnly; SameSite=Strict$/);
  expect((await client.GET('/api/capabilities')).data).toMatchObject({ needs_setup: true, language: 'tr' });
  expect(allContent(host.dataDir)).not.toContain('gho_');
  expect((await finish(attempt)).error.code).toBe('github_failed');
});

test('a return needs both the state and the verifier of the browser that began it', async () => {
  const { host, visit, finish } = await useGitHubHost();
  const [mine, other] = [await visit(), await visit()];
  expect((await finish({ ...mine, body: other.body })).error.code).toBe('wrong_state');
  expect((await finish({ ...mine, cookie: '' })).error.code).toBe('wrong_state');
  const mixed = { ...mine, body: { code: other.body.code, state: mine.body.state } };
  expect((await finish(mixed)).error.code).toBe('github_failed');
  expect(await host.objectIds('Tau')).toEqual([]);
  const { data, response } = await finish(mine);
  expect(data.handle).toBe('octocat');

  // The suite launches the host without GitHub, so its case runs here.
  const targets = [{ name: 'host', url: host.url, cookie: cookieOf(response), modelPort: 0 }];
  const results = await runConformance({ targets, filter: /^account\/github-state$/ });
  expect(results).toMatchObject([{ status: 'passed' }]);
});

test('a wrong client secret is named in the log, and a GitHub that is down is a 400', async () => {
  const { host, github, visit, finish } = await useGitHubHost({ GITHUB_CLIENT_SECRET: 'wrong' });
  expect((await finish(await visit())).error.code).toBe('github_failed');
  await expect.poll(host.output).toContain('incorrect_client_credentials');
  const attempt = await visit();
  github.close();
  expect((await finish(attempt)).error.code).toBe('github_failed');
});

test('an account and its handle outlast a rename, and whoever takes the old login gets another', async () => {
  const { host, signIn } = await useGitHubHost();
  await change((await signIn(1, 'Octocat')).client, { profile: 'I keep bees.' });
  const renamed = await signIn(1, 'hubot');
  expect((await renamed.client.GET('/api/account')).data).toMatchObject({
    handle: 'octocat',
    settings: { profile: 'I keep bees.' },
  });
  const newcomer = await signIn(2, 'octocat');
  expect((await newcomer.client.GET('/api/account')).data).toMatchObject({
    handle: 'octocat_2',
    settings: { profile: '' },
  });
  expect((await host.signIn('1')).handle).toBe('1');
  expect((await host.signIn('octocat')).handle).toBe('octocat_3');

  await renamed.client.DELETE('/api/account');
  expect((await signIn(3, 'OCTOCAT')).data.handle).toBe('octocat');
});

test('SIGNUP decides on new accounts only, is closed by default, and a refusal stores nothing', async () => {
  const { host, signIn } = await useGitHubHost({ SIGNUP: '@OctoCat, hubot' });
  expect((await signIn(1, 'octocat')).data.handle).toBe('octocat');
  expect((await signIn(2, 'octo')).error).toMatchObject({ status: 403, code: 'signup_closed' });

  await host.deploy({ SIGNUP: undefined });
  expect((await signIn(1, 'renamed')).data.handle).toBe('octocat');
  expect((await signIn(3, 'hubot')).error.code).toBe('signup_closed');
  expect(await host.probe('github:3', 'stored')).toEqual(NOTHING_STORED);
  expect(await host.objectIds('Handle')).toHaveLength(1);
});
