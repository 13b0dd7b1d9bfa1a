import {
  assertSecureTokenEndpoint,
  computeScopeUnion,
  exchangeAuthorization,
  type FetchLike,
  IssuerMismatchError,
  type OAuthClientInformationMixed,
  OAuthError,
  type OAuthTokens,
  refreshAuthorization,
  registerClient,
  RegistrationRejectedError,
  resolveClientMetadata,
  selectClientAuthMethod,
  startAuthorization,
  validateAuthorizationResponseIssuer,
} from '@modelcontextprotocol/client';
import { oneLine } from '../../../engine/index.ts';
import { messageOf } from '../../../server/failure.ts';
import { discover, type Discovered } from './discovery.ts';
import { SignInError } from './errors.ts';
import { checkScheme, providerFetch, type Reach } from './provider-fetch.ts';
import type { Grant, OwnClient, Provider } from './store.ts';

export { extractWWWAuthenticateParams as readChallenge } from '@modelcontextprotocol/client';

/** A token is replaced this long before it expires, or at half its life if that is later. */
const REFRESH_MARGIN_MS = 60_000;
/** With any other error, the provider has judged the refresh token. */
const PASSING_ERRORS = ['server_error', 'temporarily_unavailable', 'too_many_requests'];

export interface AuthorizationRequest {
  redirectUrl: string;
  state: string;
  ownClient?: OwnClient;
  /** What the server's refusals have named. */
  challenge: { resourceMetadataUrl?: URL; scope?: string };
  /** The present sign-in, whose scopes are asked for again. */
  grant?: Grant;
}

export interface Authorization {
  url: string;
  issuer: string;
  finish(query: URLSearchParams): Promise<Grant>;
}

/** Finds the provider, registers with it unless the owner has, and builds the address for the browser. */
export async function authorize(reach: Reach, request: AuthorizationRequest): Promise<Authorization> {
  const { redirectUrl, state, ownClient, challenge, grant } = request;
  const found = await discover(reach, challenge.resourceMetadataUrl);
  const { issuer, metadata, resource } = found;
  checkScheme(new URL(metadata?.authorization_endpoint ?? issuer), reach);
  checkScheme(new URL(metadata?.token_endpoint ?? issuer), reach);
  if (ownClient && (ownClient.issuer ?? issuer) !== issuer)
    throw new SignInError((t) => t.clientOfOther, 'client_needed');

  const wanted = computeScopeUnion(grant?.issuer === issuer ? grant.scope : undefined, challenge.scope);
  const needed = wanted ?? computeScopeUnion(...(found.scopes ?? []));
  // Without this scope, an OpenID provider gives no refresh token.
  const offline = metadata?.scopes_supported?.find((each) => each === 'offline_access');
  const scope = needed && computeScopeUnion(needed, offline);
  const client = ownClient ?? (await register(reach, found, redirectUrl, scope));
  const provider = { issuer, metadata, resource, client };
  const options = optionsOf(reach, provider);
  const { authorizationUrl, codeVerifier } = await startAuthorization(issuer, {
    ...options,
    redirectUrl,
    scope,
    state,
  });

  async function finish(query: URLSearchParams): Promise<Grant> {
    const iss = query.get('iss') ?? undefined;
    // First, since nothing else of an answer from another issuer can be believed (RFC 9207).
    validateAuthorizationResponseIssuer({
      iss,
      expectedIssuer: metadata?.issuer,
      issParameterSupported: metadata?.authorization_response_iss_parameter_supported === true,
    });
    const authorizationCode = query.get('code');
    if (query.get('error') === 'access_denied') throw new SignInError((t) => t.denied);
    if (!authorizationCode)
      throw new Error(query.get('error_description') ?? query.get('error') ?? 'no code');
    const exchange = { authorizationCode, iss, codeVerifier, redirectUri: redirectUrl };
    return withTokens(
      { ...provider, scope },
      await exchangeAuthorization(issuer, { ...options, ...exchange }),
    );
  }
  return { url: authorizationUrl.href, issuer, finish };
}

/** If the provider refuses the refresh token, the grant comes back without one. Any other failure throws. */
export async function refresh(reach: Reach, grant: Grant, refreshToken: string): Promise<Grant> {
  const options = optionsOf(reach, grant);
  const fetchFn: FetchLike = async (url, init) => {
    const response = await options.fetchFn(url, init);
    if (response.status >= 500 || response.status === 429)
      throw new SignInError((t) => t.noAnswer(new URL(url).host));
    return response;
  };
  try {
    return withTokens(grant, await refreshAuthorization(grant.issuer, { ...options, fetchFn, refreshToken }));
  } catch (error) {
    if (error instanceof OAuthError && !PASSING_ERRORS.includes(error.code))
      return { ...grant, refreshToken: undefined };
    // The provider's own words may repeat the token.
    throw error instanceof SignInError ? error : new SignInError((t) => t.notRenewed);
  }
}

/** Asks the provider to end a grant (RFC 7009), which the SDK has no call for. True if it has agreed. */
export async function revoke(reach: Reach, { metadata, client, ...grant }: Grant): Promise<boolean> {
  if (!metadata || !('revocation_endpoint' in metadata) || !metadata.revocation_endpoint) return false;
  const endpoint = metadata.revocation_endpoint;
  const { client_id, client_secret = '' } = client;
  const method = selectClientAuthMethod(client, metadata.token_endpoint_auth_methods_supported ?? []);
  async function send([token_type_hint, token]: [string, string | undefined]): Promise<boolean[]> {
    if (!token) return [];
    const body = new URLSearchParams({ token, token_type_hint });
    const headers = new Headers();
    if (method === 'client_secret_basic')
      headers.set('Authorization', `Basic ${btoa(`${client_id}:${client_secret}`)}`);
    else body.set('client_id', client_id);
    if (method === 'client_secret_post') body.set('client_secret', client_secret);
    const url = assertSecureTokenEndpoint(endpoint);
    return [(await providerFetch(reach, url, { method: 'POST', headers, body })).ok];
  }
  const tokens = Object.entries({ refresh_token: grant.refreshToken, access_token: grant.accessToken });
  const answers = await Promise.all(tokens.map((entry) => send(entry).catch(() => [false])));
  // The refresh token decides: many providers cannot revoke an access token, and let it run out.
  return answers.flat()[0] === true;
}

/** Any failure of `authorize` or of its `finish`, in words for the owner. */
export function explain(error: unknown, hide: (text: string) => string): SignInError {
  if (error instanceof SignInError) return error;
  if (error instanceof IssuerMismatchError) return new SignInError((t) => t.otherIssuer);
  const isMalformed = error instanceof SyntaxError || (error instanceof Error && error.name === 'ZodError');
  return new SignInError((t) =>
    isMalformed ? t.malformed : t.refused(oneLine(hide(messageOf(error)), 300)),
  );
}

/** Anew for each sign-in: a client that the provider has forgotten would strand the browser on an error page. */
async function register(
  reach: Reach,
  { issuer, metadata }: Discovered,
  redirectUrl: string,
  scope: string | undefined,
): Promise<OAuthClientInformationMixed> {
  if (metadata && !metadata.registration_endpoint)
    throw new SignInError((t) => t.clientNeeded, 'client_needed');
  const methods = metadata?.token_endpoint_auth_methods_supported ?? ['none'];
  const clientMetadata = resolveClientMetadata({
    redirectUrl,
    clientMetadata: {
      client_name: 'tau',
      redirect_uris: [redirectUrl],
      response_types: ['code'],
      grant_types: ['authorization_code', 'refresh_token'].filter(
        (type) => type === 'authorization_code' || (metadata?.grant_types_supported?.includes(type) ?? true),
      ),
      token_endpoint_auth_method: ['none', 'client_secret_basic', 'client_secret_post'].find((method) =>
        methods.includes(method),
      ),
    },
  });
  const fetchFn: FetchLike = (url, init) => providerFetch(reach, url, init);
  try {
    // oxlint-disable-next-line typescript/no-deprecated -- its successor needs a public address
    return await registerClient(issuer, { metadata, clientMetadata, scope, fetchFn });
  } catch (error) {
    if (!(error instanceof RegistrationRejectedError)) throw error;
    if (!metadata) throw new SignInError((t) => t.noSignIn, 'no_sign_in');
    if (error.status >= 500) throw new SignInError((t) => t.noAnswer(new URL(issuer).host));
    throw new SignInError((t) => t.notRegistered(oneLine(error.body, 200)), 'client_needed');
  }
}

function optionsOf(
  reach: Reach,
  { metadata, client, resource }: Provider,
): Pick<Provider, 'metadata' | 'resource'> & { clientInformation: Provider['client']; fetchFn: FetchLike } {
  const fetchFn: FetchLike = (url, init) => providerFetch(reach, url, init);
  return { metadata, resource, clientInformation: client, fetchFn };
}

function withTokens(base: Provider & { scope?: string }, tokens: OAuthTokens): Grant {
  // Anything else cannot stand in a header, and the error that says so would quote it.
  if (!/^[!-~]+$/.test(tokens.access_token)) throw new SignInError((t) => t.malformed);
  const lifeMs = 1000 * (tokens.expires_in ?? 0);
  return {
    ...base,
    accessToken: tokens.access_token,
    refreshToken: tokens.refresh_token,
    refreshAtMs: lifeMs > 0 ? Date.now() + Math.max(lifeMs / 2, lifeMs - REFRESH_MARGIN_MS) : undefined,
  };
}
