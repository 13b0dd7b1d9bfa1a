import { expect } from 'vitest';
import type { ModelServer } from '../../../conformance/model/server.ts';
import type { Owner } from './owner.ts';
import { eventually, MODEL_KEY, says } from './story.ts';

/** Takes up, on either home, what the story left. */
export async function expectToCarryOn(owner: Owner, model: ModelServer): Promise<void> {
  const { approvals } = await owner.get('/approvals');
  expect(approvals.map(({ tool }) => tool).sort()).toEqual(['create_sub', 'schedule_task']);
  const waiting = approvals.find(({ turn }) => turn);
  model.script(says('The chef is ready.'));
  await owner.approve(waiting.request);
  expect((await owner.get(`/turns/${waiting.turn}`)).at(-1)).toMatchObject({ stop_reason: 'end_turn' });
  expect(await owner.get('/subs/chef')).toMatchObject({ persona: 'You cook.' });

  const { sessions } = await owner.get('/sessions');
  async function goOn(title: string): Promise<string> {
    model.script(says('Gladly.'));
    await owner.turn({ text: 'Go on.', session: sessions.find((each) => each.title === title).id });
    return JSON.stringify(model.requests.at(-1).body);
  }
  const hives = await goOn('Hives');
  for (const part of [
    'You are patient.',
    'Muğla',
    'Has three hives.',
    'Çiçek balı',
    'image/png',
    'Wrap them up.',
  ])
    expect(hives).toContain(part);
  expect(hives).not.toMatch(/syrup|"current_time"/);
  const diary = await goOn('Diary');
  expect(diary).toContain('A diary of buzzing.');
  expect(diary).not.toContain('buzz buzz');
  expect(model.requests.at(-1).headers['x-api-key']).toBe(MODEL_KEY);
  expect(model.violations).toEqual([]);
}

/** Call this once the clock has reached the next morning, with the model scripted to say `Buy frames.` */
export async function expectTaskToRun(owner: Owner): Promise<void> {
  await eventually(async () => (await owner.get('/inbox')).items).toContainEqual(
    expect.objectContaining({ status: 'ok', text: 'Buy frames.' }),
  );
}
