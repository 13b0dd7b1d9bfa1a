import type { Context, MiddlewareHandler } from 'hono';
import type { WebConfig } from '../../../generated/types.ts';
import { problem, respond, routes } from '../../../spec/runtime/server.ts';
import { FOREIGN_ORIGIN, isForeignWrite } from '../../engine/index.ts';
import { bearerOf } from '../../engine/features/tokens/index.ts';
import { TAU } from '../own-name.ts';
import type { Browsers } from '../pairing/browsers.ts';
import { deviceCookie } from '../pairing/redeem.ts';
import type { AccessCheck } from './access.ts';
import { originOfHost } from './addresses.ts';

export interface WebEnv {
  Variables: {
    web: WebConfig;
    /** Where the browser sees the hub. */
    origin: string;
    /** The paired browser's id. */
    browser: string | undefined;
  };
}

export const refusals = {
  host: problem(
    421,
    'foreign_host',
    'This hub does not go by that name. On its computer, open tau at 127.0.0.1 and add the name under Settings → Phone.',
  ),
  badToken: problem(
    403,
    'bad_access_token',
    'The Cloudflare Access token is missing or not valid. Open tau by its name behind Access, and sign in.',
  ),
  noKeys: problem(
    503,
    'no_access_keys',
    "The hub cannot get Cloudflare Access's keys, so it cannot check your sign-in. Its log has the cause.",
  ),
  unpaired: problem(
    401,
    'not_paired',
    `This browser is not paired. Get a link with: ${TAU} web device add NAME`,
  ),
};

/** For every request. It keeps out a site that has pointed its own name at this machine. */
export function requireHost(webConfig: () => WebConfig): MiddlewareHandler<WebEnv> {
  return async (context, next) => {
    const web = webConfig();
    const origin = originOfHost(context.req.header('Host') ?? '', web.hostnames);
    if (!origin) return respond(refusals.host);
    context.set('web', web);
    context.set('origin', origin);
    return next();
  };
}

/** For the API, after `requireHost`. Every path but pairing is closed. A request with a token goes to `serveToken` alone. */
export function requireOwner(
  browsers: Browsers,
  checkAccess: AccessCheck,
  serveToken: (request: Request) => Promise<Response>,
): MiddlewareHandler<WebEnv> {
  return async (context, next) => {
    const { req: request } = context;
    const refusal = await checkAccess(request.header('Cf-Access-Jwt-Assertion'), context.get('web'));
    if (refusal) return respond(refusals[refusal]);
    if (bearerOf(request.raw) !== undefined) return serveToken(request.raw);
    if (isForeignWrite(request.raw, context.get('origin'))) return respond(FOREIGN_ORIGIN);

    const keyHash = await deviceCookie.hashedKey(request.raw);
    const browser = keyHash && browsers.identify(keyHash);
    if (!browser && !isPairing(context)) return respond(refusals.unpaired);
    context.set('browser', browser);
    await next();
    if (browser) await deviceCookie.replacePlainKey(context, context.get('origin'));
    return undefined;
  };
}

function isPairing({ req: { method, path } }: Context): boolean {
  return routes.some(
    (route) => route.id === 'pairingRedeem' && route.method === method && route.path === path,
  );
}
