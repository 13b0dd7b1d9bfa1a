import type { Language, Trigger, Weekday, WrittenTrigger } from '../../../../../generated/types.ts';
import { DAY_MS, knownZone, MINUTE_MS, wallTime, WEEK } from '../../../core/util/calendar.ts';
import { checkEvent, EVENT_FIELDS } from '../events/check.ts';
import type { Settings } from '../../../ports.ts';
import { describeDate } from './words.ts';
import { describeTrigger } from './describe.ts';
import { type ClockTrigger, endOf, firingDays, nextFiring, YEAR_MS, type ZonedTrigger } from './firings.ts';
import { checkRule } from './rule/check.ts';
import { strings } from './strings.ts';

type Say = typeof strings.en;

const MIN_MINUTES = 5;
const MAX_MINUTES = 366 * 24 * 60;
const MAX_OFFSET_MINUTES = 12 * 60;
const MAX_TIMES = 60;
/** A rule with no firing in this time counts as one that never fires. */
const FIRES_WITHIN_YEARS = 10;
const SHARED_FIELDS = ['kind', 'timezone', 'until'];
const FIELDS = {
  daily: ['at', 'also_at', 'days'],
  monthly: ['at', 'also_at', 'day'],
  once: ['at'],
  every: ['minutes'],
  sun: ['event', 'offset_minutes', 'days', 'latitude', 'longitude'],
  rule: ['start', 'rrule', 'also_at'],
  event: EVENT_FIELDS,
};

export interface TriggerContext {
  /** The zone of a trigger that names none. */
  timezone: string;
  /** The place of a `sun` trigger that names none. */
  place?: Settings['place'];
  language: Language;
  /** -Infinity for a stored trigger, which need not have a firing left. */
  nowMs: number;
}

/** A trigger that can be stored, or why there is none, in the owner's language. */
export type Resolved =
  | { trigger: ZonedTrigger; fault?: never; lacksPlace?: never }
  | { trigger?: never; fault: string; lacksPlace?: boolean };

/** The one fault that the app can put right, by asking for a place. */
const NO_PLACE = Symbol('no place');
type Timing = Trigger | string | typeof NO_PLACE;

/** Checks a trigger and fills in its zone. Triggers that mean the same come out the same. */
export function resolveTrigger(written: Trigger | WrittenTrigger, context: TriggerContext): Resolved {
  const t = strings[context.language];
  const stray = Object.entries(written).find(
    ([key, value]) => value !== undefined && !hasKey(written.kind, key),
  );
  if (stray) return { fault: t.takesNo(written.kind, stray[0]) };
  const zoneName = written.timezone?.trim() || context.timezone;
  const timezone = knownZone(zoneName);
  if (!timezone) return { fault: t.unknownZone(zoneName) };
  const { until } = written;
  if (until !== undefined && !isDate(until)) return { fault: t.noSuchEnd(until) };
  const timing = checkTiming(written as WrittenTrigger, { ...context, timezone }, t);
  if (timing === NO_PLACE) return { fault: t.noPlace, lacksPlace: true };
  if (typeof timing === 'string') return { fault: timing };

  const trigger = { ...timing, timezone: timing.timezone ?? timezone, ...(until && { until }) };
  const fault = context.nowMs === -Infinity ? undefined : checkFirings(trigger, context, t);
  return fault ? { fault } : { trigger };
}

/** Whether a trigger of this kind has such a key. */
export function hasKey(kind: Trigger['kind'], key: string): boolean {
  return SHARED_FIELDS.includes(key) || FIELDS[kind].includes(key);
}

export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && wallTime(text) !== undefined;
}

function checkFirings(
  trigger: ZonedTrigger,
  { nowMs, language }: TriggerContext,
  t: Say,
): string | undefined {
  if (trigger.kind === 'event' && endOf(trigger) > nowMs) return undefined;
  const fromMs = trigger.kind === 'rule' ? Math.max(nowMs, Date.parse(`${trigger.start}Z`)) : nowMs;
  const limitMs = trigger.kind === 'rule' ? fromMs + FIRES_WITHIN_YEARS * YEAR_MS : Infinity;
  const firstMs = nextFiring(trigger, nowMs, nowMs, limitMs);
  if (firstMs !== null) {
    const keepsToClock = trigger.kind === 'daily' || trigger.kind === 'monthly' || trigger.kind === 'rule';
    return keepsToClock && hasCloseFirings(trigger, firstMs) ? t.firesTooOften : undefined;
  }
  if (trigger.until && endOf(trigger) <= limitMs) return t.endsFirst(describeDate(trigger.until, language));
  if (trigger.kind === 'once') return t.past(describeTrigger(trigger, language), trigger.timezone);
  return t.neverFires(FIRES_WITHIN_YEARS);
}

function hasCloseFirings(trigger: ClockTrigger, firstMs: number): boolean {
  let previousMs = -Infinity;
  for (const [dayMs, times] of firingDays(trigger, firstMs - DAY_MS, firstMs + YEAR_MS)) {
    for (const ms of times) {
      if (dayMs + ms - previousMs < MIN_MINUTES * MINUTE_MS) return true;
      previousMs = dayMs + ms;
    }
  }
  return false;
}

function checkTiming(written: WrittenTrigger, context: TriggerContext, t: Say): Timing {
  const { kind, at, also_at = [], day, minutes } = written;
  if (kind === 'event') return checkEvent(written, context.language);
  if (kind === 'sun') return checkSun(written, context.place, t);
  if (kind === 'every') {
    if (minutes === undefined) return t.needs(kind, 'minutes');
    if (minutes < MIN_MINUTES) return t.tooOften;
    if (minutes > MAX_MINUTES) return t.tooSeldom;
    return Number.isInteger(minutes) ? { kind, minutes } : t.wholeMinutes;
  }
  if (kind === 'once') {
    if (at === undefined) return t.needs(kind, 'at');
    if (!/^\d{4}-\d\d-\d\dT\d\d:\d\d(:\d\d)?$/.test(at) || wallTime(at) === undefined)
      return t.noSuchDate(at);
    return { kind, at };
  }

  const times = [...new Set(at === undefined ? also_at : [at, ...also_at])].sort();
  const badTime = times.find((time) => !/^([01]\d|2[0-3]):[0-5]\d$/.test(time));
  if (badTime !== undefined) return t.noSuchTime(badTime);
  if (times.length > MAX_TIMES) return t.tooManyTimes(MAX_TIMES);
  if (kind === 'rule') {
    const rule = checkRule(written, context, t);
    return typeof rule === 'string' || times.length === 0 ? rule : { ...rule, also_at: times };
  }

  const [first, ...later] = times;
  if (at === undefined || first === undefined) return t.needs(kind, 'at');
  const clock = { at: first, ...(later.length > 0 && { also_at: later }) };
  if (kind === 'monthly') {
    if (day === undefined) return t.needs(kind, 'day');
    return day >= 1 && day <= 31 ? { kind, day, ...clock } : t.noSuchDay;
  }
  const days = chooseDays(written.days);
  return days ? { kind, ...clock, ...days } : t.noDays;
}

function checkSun(written: WrittenTrigger, home: Settings['place'], t: Say): Timing {
  const { event, offset_minutes } = written;
  if (event === undefined) return t.needs('sun', 'event');
  if (Math.abs(offset_minutes ?? 0) > MAX_OFFSET_MINUTES || !Number.isInteger(offset_minutes ?? 0))
    return t.badOffset;
  const { latitude, longitude } =
    (written.latitude ?? written.longitude) === undefined ? (home ?? {}) : written;
  if (latitude === undefined || longitude === undefined) return NO_PLACE;
  if (Math.abs(latitude) > 90 || Math.abs(longitude) > 180) return t.noSuchPlace;
  const days = chooseDays(written.days);
  if (!days) return t.noDays;
  return { kind: 'sun', event, ...(offset_minutes ? { offset_minutes } : {}), ...days, latitude, longitude };
}

/** In the week's order, and left out if they are all seven. Undefined if there are none. */
function chooseDays(days: Weekday[] | undefined): { days?: Weekday[] } | undefined {
  const chosen = WEEK.filter((weekday) => days?.includes(weekday) ?? true);
  if (chosen.length === 0) return undefined;
  return chosen.length === WEEK.length ? {} : { days: chosen };
}
