// Turns and requests that the runner makes for its own ends. They are checked, but not recorded.
import { routes } from '../../generated/routes.ts';
import type { Capabilities, DeviceList, SignInMethods } from '../../generated/types.ts';
import { conversationOf } from '../model/conversation.ts';
import type { ModelServer } from '../model/server.ts';
import { TurnClient } from './client.ts';
import { checkModelRequests } from './closing.ts';
import { demand } from './failure.ts';
import type { Http } from './http.ts';

const DONE = { steps: [{ text: 'Done.' }] };

/** The pages and features that a backend advertises. */
export async function readCapabilities(http: Http): Promise<string[]> {
  const { pages, features } = await http.json<Capabilities>('capabilitiesView');
  return [...pages, ...features];
}

/** What a case may need: the pages and features, and `development_sign_in` or `github_sign_in` if switched on. */
export async function readNeeds(http: Http): Promise<string[]> {
  const advertised = await readCapabilities(http);
  const ways = advertised.includes('accounts') ? await http.json<SignInMethods>('signInView') : undefined;
  const on = (['development', 'github'] as const).filter((way) => ways?.[way]);
  return [...advertised, ...on.map((way) => `${way}_sign_in`)];
}

/** The tools that a backend offers the model. */
export async function readTools(http: Http, model: ModelServer): Promise<string[]> {
  const client = new TurnClient(http);
  model.script(DONE);
  await client.drain(await client.send('Which tools do you have?'));
  checkModelRequests(model);
  const [request] = model.requests;
  demand(
    request && model.unplayed() === 0,
    'model-calls',
    'The model was not asked, or not with the key and the model id of the fixture.',
  );
  return conversationOf(request).tools;
}

/** Found out as the model would: by asking it. This empties the model's script. */
export async function subExists(http: Http, model: ModelServer, name: string): Promise<boolean> {
  const client = new TurnClient(http);
  // The last reply is needed only if the sub-tau takes one.
  model.script({ steps: [{ tool: 'ask_sub', input: { name, question: 'Are you there?' } }] }, DONE, DONE);
  const stream = await client.send(`Ask ${name}.`);
  await client.drain(stream);
  model.clearScript();
  return stream.turn.events.some((event) => event.type === 'tool_result' && event.status === 'ok');
}

/** Leaves the fixture's lamps as the next case expects them. */
export async function switchLampsOff(http: Http, model: ModelServer, lamps: string[]): Promise<void> {
  const client = new TurnClient(http);
  const { devices } = await http.json<DeviceList>('deviceList');
  const lit = devices.filter(({ name, simulated, state }) => simulated && state.on && lamps.includes(name));
  for (const { name } of lit) {
    model.script({ steps: [{ tool: 'lamp_set', input: { name, on: false } }] }, DONE);
    const stream = await client.send(`Turn the ${name} lamp off.`);
    const asked = await client.read(
      stream,
      ({ type }) => type === 'approval',
      'approval-before-effect',
      'an approval',
    );
    if (asked?.type !== 'approval') continue;
    await http.json('approvalDecide', {
      path: { request: asked.request },
      body: { decision: 'approved' },
      status: 204,
    });
    await client.drain(stream);
  }
}

/** Tries each optional route in a way that changes nothing: a read, or a write that cannot be valid. */
export async function checkRoutes(http: Http): Promise<void> {
  const advertised = await readCapabilities(http);
  for (const { id, method, path, requires, body } of routes) {
    const namesNoThing = !path.includes('{');
    if (!requires || (method === 'DELETE' && namesNoThing)) continue;
    const call = { body: body && [] };
    if (!advertised.includes(requires))
      await http.json(id, { ...call, status: 404, rule: 'capability-absent' });
    // A way to sign in may be switched off, so only a read or a private write must be there.
    else if (namesNoThing && (method === 'GET' || (body && !path.startsWith('/api/sign-in')))) {
      await http.json(id, { ...call, status: body ? 400 : 200, rule: 'capability-present' });
    }
  }
}
