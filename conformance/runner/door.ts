import type { IncomingMessage } from 'node:http';
import { routes } from '../../generated/routes.ts';
import { brief } from './diff.ts';
import { demand } from './failure.ts';
import type { Call } from './http.ts';
import { fieldOf } from './match.ts';
import { readCapabilities } from './probes.ts';
import type { Stage } from './scene.ts';

const FOREIGN_ORIGIN = 'https://elsewhere.example';

/** Calls every route of the spec with one thing wrong at a time: its Host, its Origin or its cookie. */
export async function checkDoor({ http, backend }: Stage): Promise<void> {
  const advertised = await readCapabilities(http);
  const altered = backend.cookie.split(';').map(alter).join(';');
  for (const { id, method, requires, body, public: isPublic } of routes) {
    const refused = (status: number, rule: Call['rule'], headers: Call['headers']): Promise<unknown> =>
      http.json(id, {
        headers,
        rule,
        // A body that cannot be valid, so that a route which lets it in still changes nothing.
        body: body && [],
        status: requires && !advertised.includes(requires) ? [status, 404] : status,
      });
    await refused(421, 'host-check', { Host: 'elsewhere.example' });
    if (method !== 'GET') {
      for (const Origin of [null, FOREIGN_ORIGIN]) await refused(403, 'origin-check', { Origin });
    }
    if (!isPublic) for (const Cookie of [null, altered]) await refused(401, 'sign-in-check', { Cookie });
  }

  // The key cut short, and the key with more behind it.
  for (const ending of ['', '$&AAAA']) {
    const Cookie = backend.cookie.replaceAll(/.{4}(?=;|$)/g, ending);
    await http.json('sessionList', { headers: { Cookie }, status: 401, rule: 'sign-in-check' });
  }

  const { response } = await http.exchange('sessionList', {
    headers: { Origin: FOREIGN_ORIGIN },
    status: [200, 403],
  });
  demand(
    ![FOREIGN_ORIGIN, '*'].includes(response.headers['access-control-allow-origin'] ?? ''),
    'origin-check',
    'Access-Control-Allow-Origin lets another site read the answer.',
  );
}

/** Changes one character near the end. Not the last, whose bits may not all count in Base64. */
function alter(cookie: string): string {
  return cookie.replace(/.(?=.{4}$)/, (character) => (character === '1' ? '2' : '1'));
}

/** The Cookie header of a browser that has paired or signed in with this answer. */
export function cookieOf({ headers }: IncomingMessage): string {
  const set = headers['set-cookie']?.find((line) => /^tau_(?:device|session)=[^;]/.test(line));
  demand(set, 'way-in', 'The answer sets neither `tau_device` nor `tau_session`.');
  const [cookie = '', ...attributes] = set.split(';').map((part) => part.trim());
  const missing = ['HttpOnly', 'SameSite=Strict'].find(
    (wanted) => !attributes.some((attribute) => attribute.toLowerCase() === wanted.toLowerCase()),
  );
  demand(!missing, 'way-in', `The cookie is set without ${missing ?? ''}.`);
  const useless = attributes.find((attribute) =>
    /^(?:path=(?!\/(?:api\/?)?$)|max-age=(?:0$|-))/i.test(attribute),
  );
  demand(!useless, 'way-in', `With ${useless ?? ''}, a browser would not send the cookie to the API.`);
  return cookie;
}

/** A `state` that the backend gave out is refused from any browser but the one that got it. That takes no call to GitHub. */
export async function checkGitHubState({ http }: Stage): Promise<void> {
  async function begin(): Promise<{ cookie: string; state: string }> {
    const { response, body } = await http.exchange('signInGitHubBegin', { headers: { Cookie: null } });
    const cookie = response.headers['set-cookie']?.map((line) => line.split(';')[0]).join('; ');
    const state = URL.parse(String(fieldOf(body, 'url')))?.searchParams.get('state');
    demand(cookie && state, 'way-in', 'The answer sets no cookie, or its `url` has no `state`.');
    return { cookie, state };
  }
  const { state } = await begin();
  const other = await begin();
  for (const cookie of [null, other.cookie]) {
    const refusal = await http.json<unknown>('signInGitHubFinish', {
      headers: { Cookie: cookie },
      body: { code: 'made-up', state },
      status: 400,
      rule: 'sign-in-check',
    });
    demand(
      fieldOf(refusal, 'code') === 'wrong_state',
      'sign-in-check',
      `Another browser's \`state\` did not get \`wrong_state\`:\n${brief(refusal)}`,
    );
  }
}
