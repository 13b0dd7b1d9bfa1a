// `npm run test:home-assistant` runs these against a real Home Assistant, which they share, so each sets what it relies on.
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { writePrivate } from '../../server/storage/files.ts';
import { useEmbeddedHub } from '../../testing/embedded-hub.ts';
import {
  allContent,
  brainAt,
  decide,
  LAMPS,
  next,
  read,
  send,
  useHub,
  useModel,
} from '../../testing/fixtures.ts';
import { homeConfig, startHome } from '../../testing/home-assistant/home.ts';

const BED = 'light.bed_light';
const DAILY = { kind: 'daily', at: '07:00' };
const eventually = (check) => vi.waitFor(check, { timeout: 40_000, interval: 50 });

async function useHome() {
  const home = await startHome();
  onTestFinished(() => home.close());
  await home.call('turn_off', BED);
  return home;
}

async function start(home, entities, { config = '', use = useEmbeddedHub } = {}) {
  const model = await useModel();
  const hub = await use({
    config: brainAt(model.url) + config + (entities ? homeConfig(home.url, entities) : ''),
    files: entities ? { '.env': `HOME_ASSISTANT_TOKEN=${home.token}\n` } : {},
  });
  const { client } = hub;
  const status = async () => (await client.GET('/api/home-assistant')).data;
  const devices = async () => (await client.GET('/api/devices')).data.devices;
  const device = async (id) => (await devices()).find((each) => each.id === `ha:${id}`);
  const tau = {
    ...{ hub, client, model, status, devices, device },
    connected: () => eventually(async () => expect((await status()).status).toBe('connected')),
    shows: (id, looks) => eventually(async () => expect(await device(id)).toMatchObject(looks)),
    ask: (id, body) => client.POST('/api/devices/{id}/state', { params: { path: { id: `ha:${id}` } }, body }),
    /** Has the model make a call, and approves it if it asks. */
    async call(tool, input, beforeApproving = () => undefined) {
      model.script({ steps: [{ tool, input }] }, { steps: [{ text: 'OK' }] });
      const seen = {};
      for await (const event of await send(client, 'Go')) {
        seen[event.type] = event;
        if (event.type !== 'approval') continue;
        await beforeApproving();
        await decide(client, event.request, 'approved');
      }
      return { ...seen, text: model.requests.at(-1).body.messages.at(-1).content };
    },
    routine: async () => (await client.GET('/api/routines')).data.routines[0],
  };
  if (entities) await tau.connected();
  return tau;
}

test('it is set up with one approval, shows nothing until it is picked, and keeps its token to itself', async () => {
  const home = await useHome();
  const { hub, client, model, status, devices, shows, call } = await start(home, undefined, { use: useHub });
  const save = (body) => client.PUT('/api/home-assistant', { body });
  const asked = await save({ url: `${home.url}/lovelace/0`, token: 'wrong' });
  expect(asked.data.approval.effect).toBe(`Connect to the Home Assistant at ${home.url}`);
  expect(home.sent).toEqual([]);
  await decide(client, asked.data.approval.request, 'approved');
  expect((await save({ url: home.url, token: 'wrong' })).error.detail).toMatch(/refused the token/);
  const saved = await save({ url: home.url, token: ` ${home.token}\n` });
  expect(saved.data).toEqual({ status: 'connected', url: home.url, has_token: true, picked: 0 });
  expect((await save({ url: hub.deadEndUrl })).error.detail).toMatch(/never sent to a new address/);

  expect(await devices()).toEqual([]);
  await call('current_time', {});
  expect(JSON.stringify(model.requests[0].body.tools)).not.toMatch(/device_|lamp_/);
  const { entities } = (await client.GET('/api/home-assistant/entities')).data;
  expect(entities).toContainEqual(expect.objectContaining({ entity_id: BED, kind: 'lamp', picked: false }));
  expect(JSON.stringify(entities)).not.toContain('"vacuum.');

  await client.PATCH('/api/home-assistant/entities', { body: { add: [BED] } });
  await home.place(BED, 'Bedroom');
  await shows(BED, { name: 'Bed Light', area: 'Bedroom', simulated: false, state: { on: false } });
  expect(await devices()).toHaveLength(1);
  expect((await call('device_set', { id: 'ha:lock.front_door', locked: false })).text).toMatch(/no device/);
  expect(allContent(hub.dataDir) + hub.output() + read(hub.home, 'tau.toml')).not.toContain(home.token);

  await client.DELETE('/api/home-assistant');
  expect([await status(), await devices()]).toEqual([{ status: 'off', has_token: false, picked: 0 }, []]);
  expect(read(hub.home, '.env') + allContent(hub.dataDir)).not.toMatch(/HOME_ASSISTANT_TOKEN|Bed Light/);
});

test('each kind is read, described in words and changed', async () => {
  const home = await useHome();
  const { client, shows, ask } = await start(home, ['*']);
  await shows('sensor.outside_temperature', { class: 'temperature', unit: '°C', state: { value: 15.6 } });
  for (const on of [false, true]) {
    await home.report('binary_sensor.movement_backyard', on ? 'on' : 'off');
    await shows('binary_sensor.movement_backyard', { class: 'motion', controls: {}, state: { on } });
  }

  await home.call('turn_off', 'light.kitchen_lights');
  for (const [id, settings, effect] of [
    [BED, { brightness: 40, color_temp_kelvin: 3000 }, 'Turn Bed Light on at 40% brightness, 3000 K'],
    [BED, { on: false }, 'Turn Bed Light off'],
    ['switch.decorative_lights', { on: false }, 'Turn Decorative Lights off'],
    ['cover.hall_window', { position: 20 }, 'Move Hall Window to 20% open'],
    ['cover.hall_window', { open: false }, 'Close Hall Window'],
    ['lock.front_door', { locked: false }, 'Unlock Front Door'],
    ['climate.heatpump', { mode: 'off', temperature: 22 }, 'Set HeatPump to off, 22 °C'],
    ['climate.ecobee', { temperature_low: 19, temperature_high: 25 }, 'Set Ecobee to 19–25 °C'],
    ['scene.evening', { on: true }, 'Activate the scene Evening'],
  ]) {
    const { approval } = (await ask(id, settings)).data;
    expect([approval.tier, approval.effect.replace(/ \(.*\)/, '')]).toEqual([2, effect]);
    await decide(client, approval.request, 'approved');
    await shows(id === 'scene.evening' ? 'light.kitchen_lights' : id, { state: settings });
  }
  expect(home.calls()).toHaveLength(10);

  for (const [id, settings, why] of [
    [BED, {}, /at least one/],
    [BED, { position: 5 }, /no position/],
    [BED, { color_temp_kelvin: 100 }, /from 2000 to 6535/],
    [BED, { on: false, brightness: 5 }, /turned off/],
    ['sensor.outside_temperature', { on: true }, /only be read/],
    ['scene.evening', { on: false }, /only be activated/],
    ['climate.heatpump', { mode: 'cool' }, /one of: off, heat\./],
    ['climate.ecobee', { temperature_low: 19 }, /needs temperature_low and/],
  ])
    expect((await ask(id, settings)).error.detail).toMatch(why);
});

test('an action whose answer is lost is not sent again, after a reconnect or a crash', async () => {
  const home = await useHome();
  const { hub, client, model, call, shows, connected } = await start(home, [BED], { use: useHub });
  const arrived = (state) => eventually(async () => expect((await home.stateOf(BED)).state).toBe(state));

  home.swallowsAnswer = true;
  const calling = call('device_set', { id: `ha:${BED}`, on: true });
  await arrived('on');
  home.cut();
  expect((await calling).text).toMatch(/connection to Home Assistant was lost/);
  await shows(BED, { state: { on: true } });

  home.swallowsAnswer = true;
  model.script(
    { steps: [{ tool: 'lamp_set', input: { name: 'bed light', on: false } }] },
    { steps: [{ text: 'OK' }] },
  );
  await decide(client, (await next(await send(client, 'Go'), 'approval')).request, 'approved');
  await arrived('off');
  await hub.kill9();
  await hub.restart();
  await connected();
  await eventually(() => expect(model.unplayed()).toBe(0));
  expect(home.calls().map(({ service }) => service)).toEqual(['turn_on', 'turn_off']);
});

test('while it is down, devices are unavailable, nothing is kept to be sent, and routines stay approved', async () => {
  const home = await useHome();
  const { hub, call, shows, status, routine } = await start(home, [BED], { use: useHub });
  const input = { id: `ha:${BED}`, on: true };
  await call('add_routine', { name: 'Wake', trigger: DAILY, tool: 'device_set', arguments: input });
  const attributes = (await home.stateOf(BED)).attributes;
  await home.report(BED, 'unavailable', {});
  await shows(BED, { state: { unavailable: true } });
  expect((await call('device_set', input)).text).toMatch(/is unavailable, so nothing was sent/);
  await home.report(BED, 'off', attributes);
  await shows(BED, { name: 'Bed Light' });

  home.isDown = true;
  await hub.restart();
  await eventually(async () => expect((await status()).problem).toMatch(/No Home Assistant answers/));
  await shows(BED, { name: 'Bed Light', state: { unavailable: true } });
  expect((await routine()).state).toBe('active');
  expect((await call('device_set', input)).text).toMatch(/not connected, so nothing was sent/);
  home.isDown = false;
  await shows(BED, { state: expect.not.objectContaining({ unavailable: true }) });
  expect([home.calls(), (await routine()).state]).toEqual([[], 'active']);
});

test('no approval follows an id to another device, and a routine leaves a simulated lamp with one', async () => {
  const home = await useHome();
  const sim = `${LAMPS}lamps = ["bed_light"]\n`;
  const { hub, client, call, shows, routine } = await start(home, ['light.*'], { config: sim });
  const work = { name: 'Wake', trigger: DAILY, tool: 'lamp_set', arguments: { name: 'bed_light', on: true } };
  await call('add_routine', work);
  expect(await routine()).toMatchObject({ state: 'active', effect: expect.stringContaining('simulated') });
  expect((await call('lamp_list', {})).text).toMatch(/"bed_light","simulated":true.*Kitchen Lights/);

  const toml = join(hub.home, 'tau.toml');
  writePrivate(toml, read(toml).replace(sim, ''));
  await eventually(async () => expect((await routine()).state).toBe('unapproved'));
  const params = { path: { id: (await routine()).id } };
  const { approval } = (await client.PUT('/api/routines/{id}', { params, body: work })).data;
  await decide(client, approval.request, 'approved');
  expect(await routine()).toMatchObject({
    state: 'active',
    effect: expect.stringMatching(/^Turn Bed Light/),
  });

  async function swap() {
    await home.rename(BED, 'light.spare');
    await eventually(async () => expect((await home.stateOf(BED)).state).toBeUndefined());
    await home.rename('light.ceiling_lights', BED);
    await eventually(async () => expect((await home.stateOf('light.ceiling_lights')).state).toBeUndefined());
    await home.rename('light.spare', 'light.ceiling_lights');
  }
  const { text } = await call('device_set', { id: `ha:${BED}`, on: true }, async () => {
    await swap();
    await shows(BED, { name: 'Ceiling Lights' });
  });
  expect(text).toMatch(/changed|another device/);
  await eventually(async () => expect((await routine()).state).toBe('unapproved'));
  expect(home.calls()).toEqual([]);
  await swap();
  await shows(BED, { name: 'Bed Light' });
});

test('a motion sensor triggers a routine when it changes, and not when it is found changed', async () => {
  const motion = 'binary_sensor.landing_motion';
  const home = await useHome();
  await home.report(motion, 'off', { device_class: 'motion', friendly_name: 'Landing' });
  const { call, model, routine, shows } = await start(home, [BED, motion]);
  const trigger = { kind: 'event', device: `ha:${motion}`, to: { on: true } };
  const work = { tool: 'device_set', arguments: { id: `ha:${BED}`, on: true } };
  await call('add_routine', { name: 'Landing', trigger, ...work });
  expect(JSON.stringify(model.requests[0].body)).toContain('for_minutes');

  home.isDown = true;
  home.cut();
  await shows(motion, { state: { unavailable: true } });
  await home.report(motion, 'on');
  home.isDown = false;
  await shows(motion, { state: { on: true } });
  await home.report(motion, 'off');
  await shows(motion, { state: { on: false } });
  expect((await routine()).last_run).toBeUndefined();

  await home.report(motion, 'on');
  await shows(BED, { state: { on: true } });
  expect(home.calls()).toHaveLength(1);
  await home.remove(motion);
});

test("the sun's place is by default Home Assistant's, and the model is not told it", async () => {
  const home = await useHome();
  await home.ask('config/core/update', { latitude: 41.0082, longitude: 28.9784 });
  const { call, model, routine } = await start(home, [BED]);
  const work = { tool: 'device_set', arguments: { id: `ha:${BED}`, brightness: 40 } };
  await call('add_routine', { name: 'Dusk', trigger: { kind: 'sun', event: 'sunset' }, ...work });
  await call('list_schedules', {});
  expect(await routine()).toMatchObject({ state: 'active', trigger: { latitude: 41.01, longitude: 28.98 } });
  expect(JSON.stringify(model.requests.at(-1).body)).not.toContain('28.98');
});

test('device_list filters and pages a large home, and marks the chat as holding outside text', async () => {
  const home = await useHome();
  const ids = Array.from({ length: 120 }, (_, index) => `sensor.meter_${index}`);
  onTestFinished(() => Promise.all(ids.map(home.remove)));
  await Promise.all(ids.map((id) => home.report(id, '7', { friendly_name: `Sayaç\n${id.slice(13)}` })));
  await home.place(BED, 'Bedroom');
  const { client, model, call } = await start(home, ['sensor.meter_*', BED]);
  const list = async (filter) => JSON.parse(/\{.*\}/s.exec((await call('device_list', filter)).text)[0]);

  expect(await list({})).toMatchObject({ total: 121, next_offset: 50, areas: ['Bedroom'] });
  expect((await list({ kind: 'sensor', offset: 100 })).devices).toHaveLength(20);
  expect((await list({ query: 'SAYAC 119' })).devices).toEqual([
    { id: 'ha:sensor.meter_119', name: 'Sayaç 119', kind: 'sensor', state: { value: 7 } },
  ]);
  expect((await list({ area: 'bedroom', on: false })).devices).toMatchObject([
    { takes: 'on, brightness 1-100, color_temp_kelvin 2000-6535' },
  ]);
  expect(JSON.stringify(model.requests[0].body)).not.toMatch(/Bed Light|bed_light/);

  // Unasked elsewhere, remembering asks in such a chat.
  model.script(
    { steps: [{ tool: 'device_list', input: {} }] },
    { steps: [{ tool: 'remember', input: { text: 'A.' } }] },
  );
  expect((await next(await send(client, 'Go'), 'approval')).tool).toBe('remember');
});
