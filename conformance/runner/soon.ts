import type { Approval } from '../../generated/types.ts';
import { demand } from './failure.ts';
import type { Scene } from './scene.ts';
import type { StepOf } from './transcript-shape.ts';

const FIRST_LEAD_MS = 2000;

/**
 * Creates and approves a schedule that fires once, at `{soon}`. A backend refuses a time that has passed, so if a
 * slow machine let that happen, it asks again for a later one.
 */
export async function scheduleSoon(
  { operation, body }: StepOf<'schedule_soon'>,
  { stage: { http }, names }: Scene,
): Promise<void> {
  for (let leadMs = FIRST_LEAD_MS; ; leadMs = Math.min(2 * leadMs, http.deadlineMs)) {
    const atMs = Math.floor((Date.now() + leadMs) / 1000) * 1000;
    const at = new Date(atMs).toISOString().slice(0, 'YYYY-MM-DDTHH:MM:SS'.length);
    names.values.set('soon', at);
    const { approval } = await http.json<{ approval?: Approval }>(operation, {
      body: { ...body, trigger: { kind: 'once', at, timezone: 'UTC' } },
      status: [202, 400],
    });
    const answer =
      approval &&
      (await http.exchange('approvalDecide', {
        path: { request: approval.request },
        body: { decision: 'approved' },
        status: [204, 409],
      }));
    if (answer?.response.statusCode === 204) return;
    const mayRetry = Date.now() >= atMs && leadMs < http.deadlineMs;
    demand(mayRetry, 'approved-has-effect', `A schedule for ${at} was refused.`);
  }
}

export function soonHasCome({ names }: Scene): void {
  const earlyMs = Date.parse(names.fill('{soon}Z')) - Date.now();
  // A timer may fire a little early by another process's clock.
  demand(earlyMs < 200, 'schedule-fires', `It fired ${earlyMs} ms before its time.`);
}
