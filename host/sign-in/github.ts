import * as oauth from 'oauth4webapi';
import type { GitHubReturn } from '../../generated/types.ts';
import type { GitHubApp } from '../settings/settings.ts';

const TIMEOUT_MS = 15_000;

/** What the browser keeps while it is at GitHub. */
export interface Attempt {
  state: string;
  verifier: string;
}

export interface GitHubUser {
  id: number;
  login: string;
}

/** No scope is asked for, so the token can read only what is public. */
export async function beginSignIn(app: GitHubApp, returnUrl: string): Promise<Attempt & { url: string }> {
  const state = oauth.generateRandomState();
  const verifier = oauth.generateRandomCodeVerifier();
  const query = new URLSearchParams({
    response_type: 'code',
    client_id: app.clientId,
    redirect_uri: returnUrl,
    state,
    code_challenge: await oauth.calculatePKCECodeChallenge(verifier),
    code_challenge_method: 'S256',
  });
  return { state, verifier, url: `${app.url}/login/oauth/authorize?${query.toString()}` };
}

/** Throws unless GitHub vouches for a user. The token is used once, and not kept. */
export async function finishSignIn(
  app: GitHubApp,
  returnUrl: string,
  attempt: Attempt,
  { code, state }: GitHubReturn,
): Promise<GitHubUser> {
  const server = { issuer: app.url, token_endpoint: `${app.url}/login/oauth/access_token` };
  const client = { client_id: app.clientId };
  const options = {
    signal: AbortSignal.timeout(TIMEOUT_MS),
    // oxlint-disable-next-line typescript/no-deprecated -- the scheme is the operator's to choose
    [oauth.allowInsecureRequests]: true,
  };
  const granted = await oauth.authorizationCodeGrantRequest(
    server,
    client,
    oauth.ClientSecretPost(app.clientSecret),
    oauth.validateAuthResponse(server, client, new URLSearchParams({ code, state }), attempt.state),
    returnUrl,
    attempt.verifier,
    options,
  );
  // GitHub refuses with a 200, whose reason the library would leave out.
  const { error } = await granted.clone().json<{ error?: string }>();
  if (error) throw new Error(`GitHub refused the code: ${error}`);
  const { access_token: token } = await oauth.processAuthorizationCodeResponse(server, client, granted);

  const headers = new Headers({ Accept: 'application/vnd.github+json', 'User-Agent': 'tau-host' });
  const userUrl = new URL(`${app.apiUrl}/user`);
  const answer = await oauth.protectedResourceRequest(token, 'GET', userUrl, headers, null, options);
  const { id, login } = await answer.json<Record<string, unknown>>();
  if (answer.ok && typeof id === 'number' && typeof login === 'string') return { id, login };
  throw new Error(`GitHub named no user, with status ${answer.status}.`);
}
