import type { RuleTrigger } from '../../../../../../generated/types.ts';
import { DAY_MS, instantOf, today } from '../../../../core/util/calendar.ts';
import { localTime } from '../../../../core/util/time.ts';
import { nextFiring } from '../firings.ts';
import { resolveTrigger } from '../resolve.ts';
import { DAY_CODES, inZone, partsOf, readRule } from '../rule/read.ts';
import { shortPeriodMs } from '../rule/times.ts';
import type { Period } from './calendar.ts';
import type { Clues } from './clues.ts';
import { dateText, type Reading, refuseBeside } from './reading.ts';
import { type Clue, Unclear } from './scanner.ts';

const REPEATS = { daily: 'DAILY', weekly: 'WEEKLY', monthly: 'MONTHLY' } as const;

/** True if the text says more than a daily or a monthly trigger can hold. */
export function needsRule(clues: Clues): boolean {
  const { period, interval, nthDays, months, daysOfMonth, from, count, every, date, times } = clues;
  const isAnniversary = every && typeof date?.value === 'object' && date.value.year === undefined;
  const isDaysApart = interval && interval.value % 1440 === 0 && (times.length > 0 || clues.weekdays);
  return [period, nthDays[0], months, daysOfMonth[1], from, count, isAnniversary, isDaysApart].some(Boolean);
}

/** The rule that the clues spell out, starting on its first firing. */
export function assembleRule(clues: Clues, [at = '', ...also_at]: string[], reading: Reading): RuleTrigger {
  const { t, timezone, nowMs } = reading;
  const { date, weekdays, nthDays, daysOfMonth, from, count } = clues;
  const { words, value: period } = periodOf(clues);
  const { frequency, interval } = period;
  const refuse = refuseBeside(t);
  refuse({ words }, clues.delay, clues.once, clues.period && clues.interval);
  if (clues.interval && clues.interval.value % 1440 !== 0) throw new Unclear(t.intervalAlone(words));
  if (
    clues.repeat &&
    REPEATS[clues.repeat.value] !== frequency &&
    !(clues.repeat.value === 'monthly' && clues.months)
  )
    refuse({ words }, clues.repeat);
  if (frequency === 'DAILY' || frequency === 'WEEKLY') refuse({ words }, nthDays[0], daysOfMonth[0]);
  const anniversary = frequency === 'YEARLY' && typeof date?.value === 'object' ? date.value : undefined;
  if (!anniversary) refuse({ words }, date);
  const dayClues = [date, weekdays, nthDays[0], daysOfMonth[0]].filter((clue) => clue !== undefined);
  if (dayClues[0]) refuse(dayClues[0], dayClues[1]);
  if (frequency === 'MONTHLY' || frequency === 'YEARLY') {
    refuse({ words }, weekdays);
    if (!dayClues[0] && !from) throw new Unclear(frequency === 'YEARLY' ? t.whichDate : t.whichDay);
  }
  // A yearly rule would fire on that day of every month.
  if (frequency === 'YEARLY' && daysOfMonth[0] && !clues.months) throw new Unclear(t.whichDate);
  if (frequency === 'WEEKLY' && !weekdays && !from) throw new Unclear(t.whichWeekday);
  const working = nthDays.find(({ value }) => value.weekday === undefined);
  if (working)
    refuse(
      working,
      nthDays.find(({ value }) => value.weekday !== undefined),
    );

  const places = nthDays.flatMap(({ value }) =>
    value.places.map((place) => `${place}${DAY_CODES[value.weekday ?? -1] ?? ''}`),
  );
  const filters = Object.entries({
    BYMONTH: anniversary ? [anniversary.month] : clues.months?.value,
    // The last day is 31 to a monthly trigger, and -1 to a rule.
    BYMONTHDAY: anniversary
      ? [anniversary.day]
      : daysOfMonth.map((day) => (day.value === 31 && !/\d/.test(day.words) ? -1 : day.value)),
    BYDAY: working
      ? DAY_CODES.slice(0, 5)
      : [...places, ...DAY_CODES.filter((_code, index) => weekdays?.value.includes(index))],
    BYSETPOS: working && places,
  }).flatMap(([name, values]) => (values?.length ? `${name}=${values.join()}` : []));
  const ruleWith = (...more: (string | false | undefined)[]): string =>
    [`FREQ=${frequency}`, more[0], ...filters, more[1]].filter(Boolean).join(';');

  // "Every other Friday" counts from the coming Friday, whichever week that is in.
  const firstDay = dateText(
    from?.value ?? Math.max(today(nowMs, timezone), Date.UTC(anniversary?.year ?? 0, 0)),
  );
  const { trigger, fault } = resolveTrigger(
    { kind: 'rule', start: `${firstDay}T${at}`, rrule: ruleWith(), also_at },
    reading,
  );
  if (!trigger) throw new Unclear(fault);
  const afterMs = from ? instantOf(from.value, timezone) - 1 : nowMs;
  const { date: day } = localTime(nextFiring(trigger, afterMs, afterMs) ?? afterMs + DAY_MS, timezone);
  const rrule = ruleWith(interval !== 1 && `INTERVAL=${interval}`, count && `COUNT=${count.value}`);
  return { kind: 'rule', start: `${day}T${at}`, rrule, also_at };
}

function periodOf({
  period,
  interval,
  repeat,
  date,
  months,
  nthDays,
  daysOfMonth,
  from,
  count,
}: Clues): Clue<Period> {
  if (period) return period;
  if (interval) {
    const days = interval.value / 1440;
    const value: Period =
      days % 7 === 0 ? { frequency: 'WEEKLY', interval: days / 7 } : { frequency: 'DAILY', interval: days };
    return { words: interval.words, value };
  }
  const inMonth = nthDays[0] ?? daysOfMonth[0];
  const words = (repeat ?? inMonth ?? from ?? count ?? months ?? date)?.words ?? '';
  const implied = inMonth ? 'MONTHLY' : date && !from && !count ? 'YEARLY' : 'DAILY';
  return { words, value: { frequency: repeat ? REPEATS[repeat.value] : implied, interval: 1 } };
}

/** Splits a text into the RFC 5545 rule that was pasted into it, if any, and the words beside that. */
export function splitPasted(text: string): { pasted?: string; words: string } {
  if (!/FREQ\s*=/i.test(text)) return { words: text };
  const pieces = text.replaceAll(/\s*=\s*/g, '=').split(/\s+/);
  const isRule = (piece: string): boolean => /=|^(?:RRULE|DTSTART|EXDATE|RDATE)/i.test(piece);
  return {
    pasted: pieces.filter(isRule).join(' '),
    words: pieces.filter((piece) => !isRule(piece)).join(' '),
  };
}

const SAID_BY_RULE = [
  'interval',
  'delay',
  'date',
  'once',
  'repeat',
  'weekdays',
  'period',
  'months',
  'count',
  'sun',
] as const;

/** A pasted rule starts where its `DTSTART` says, or else today at the time that is typed beside it. */
export function pastedRule(
  rrule: string,
  clues: Clues,
  [at, ...also_at]: string[],
  reading: Reading,
): RuleTrigger {
  const { t, nowMs, timezone } = reading;
  const read = readRule(rrule, t);
  if (typeof read === 'string') throw new Unclear(read);
  const { nthDays, daysOfMonth, from } = clues;
  const others = SAID_BY_RULE.map((kind) => clues[kind]);
  refuseBeside(t)({ words: read.rrule }, ...others, nthDays[0], daysOfMonth[0]);
  const parts = partsOf(read.rrule);
  const given = read.start && inZone(read.start, timezone);
  const time = at ?? (given?.includes('T') ? given.slice(11) : undefined);
  if (time === undefined && !parts.BYHOUR && !shortPeriodMs(parts)) throw new Unclear(t.noTime);
  const day = from ? dateText(from.value) : (given?.slice(0, 10) ?? dateText(today(nowMs, timezone)));
  return {
    kind: 'rule',
    start: `${day}T${time ?? '00:00'}`,
    rrule: read.rrule,
    also_at,
    timezone: read.timezone,
  };
}
