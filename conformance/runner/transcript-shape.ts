import { z } from 'zod';
import type { OperationId } from '../../spec/runtime/handler.ts';
import { routes } from '../../generated/routes.ts';
import eventSchema from '../../generated/schemas/TurnEvent.json' with { type: 'json' };
import type { ScriptedReply } from '../model/script.ts';
import { type FixtureName, fixtures } from './fixtures.ts';
import { type Rule, rules } from '../../spec/runtime/conformance-rules.ts';

export const EVENT_TYPES = Object.values(eventSchema.$defs).flatMap((schema) =>
  'properties' in schema && 'type' in schema.properties ? [schema.properties.type.const] : [],
);

const rule = z.enum(Object.keys(rules) as Rule[]).optional();
const operation = z.enum(routes.map(({ id }): OperationId => id));
const texts = z.array(z.string()).optional();
const textsByName = z.record(z.string(), z.string()).optional();
const pattern = z.record(z.string(), z.unknown());
/** A name for a stream, or the stream of that name. By default, the one that was opened last. */
const stream = z.string().optional();

export const headerShape = z.strictObject({
  /** What the case shows, in a sentence. */
  case: z.string(),
  /** Pages and features that the backend must have. */
  needs: texts,
  /** Pages and features that it must not have. */
  lacks: texts,
  /** Tools that it must offer the model. */
  tools: texts,
  /** The case runs once in each. By default, in `default`. */
  fixtures: z
    .array(z.enum(Object.keys(fixtures) as FixtureName[]))
    .min(1)
    .optional(),
  /** True if no other case can use the backend afterwards. */
  spoils: z.boolean().optional(),
  /** True if it counts on a month's spend, and so does not start in a month's last minute. */
  one_month: z.boolean().optional(),
  /** The rule that other events than the recorded ones break. By default, `events-match`. */
  rule,
});

const reply = z.custom<ScriptedReply>(
  (value) =>
    z.union([z.object({ steps: z.array(pattern) }), z.object({ status: z.int() })]).safeParse(value).success,
  'A reply has `steps` or a `status`',
);

export const stepShape = z.discriminatedUnion('step', [
  z.strictObject({ step: z.literal('script'), reply }),
  z.strictObject({ step: z.literal('held'), name: z.string() }),
  z.strictObject({ step: z.literal('release'), name: z.string() }),
  z.strictObject({ step: z.literal('model_left') }),
  z.strictObject({
    step: z.literal('model_got'),
    system: texts,
    user: texts,
    assistant: texts,
    calls: texts,
    results: texts,
    /** The last result says something else than each earlier one, as a refusal must after successes. */
    last_result_is_new: z.boolean().optional(),
    /** The least time between the last request and the one before it. */
    waited_seconds: z.number().optional(),
    /** How many requests the case has led to. */
    count: z.int().optional(),
    /** Each of these is in the messages just once. */
    once: texts,
    tools: texts,
    without: texts,
    without_tools: texts,
    rule,
  }),
  z.strictObject({
    step: z.literal('send'),
    text: z.string(),
    session: z.string().optional(),
    sub: z.string().optional(),
    project: z.string().optional(),
    temporary: z.boolean().optional(),
    key: z.string().optional(),
    same_as: z.string().optional(),
    /** Sends it twice at once, with its key. */
    doubled: z.boolean().optional(),
    stream,
  }),
  z.strictObject({ step: z.literal('retry'), turn: z.string(), stream }),
  z.strictObject({ step: z.literal('continue'), turn: z.string(), stream }),
  z.strictObject({ step: z.literal('join'), session: z.string(), text: z.string(), stream }),
  z.strictObject({ step: z.literal('edit'), turn: z.string(), text: z.string(), stream }),
  z.strictObject({ step: z.literal('regenerate'), turn: z.string(), stream }),
  z.strictObject({ step: z.literal('attach'), turn: z.string(), resume: z.boolean().optional(), stream }),
  z.strictObject({ step: z.literal('attach_everywhere'), turn: z.string() }),
  z.strictObject({ step: z.literal('read'), until: z.enum(EVENT_TYPES), stream }),
  z.strictObject({ step: z.literal('read_text'), text: z.string(), stream }),
  z.strictObject({ step: z.literal('heartbeat'), stream }),
  z.strictObject({ step: z.literal('disconnect'), stream }),
  z.strictObject({
    step: z.literal('call'),
    operation,
    /** One that the operation's path does not take. */
    method: z.string().optional(),
    path: textsByName,
    query: textsByName,
    headers: z.record(z.string(), z.string().nullable()).optional(),
    body: z.unknown().optional(),
    raw_body: z.string().optional(),
    status: z.union([z.int(), z.array(z.int())]),
    answer: pattern.optional(),
    /** Calls again until the answer fits, for what a backend does in its own time. */
    eventually: z.boolean().optional(),
    keep: textsByName,
    /** Checks the cookie that the answer sets, and makes a placeholder of this name for it. */
    keep_cookie: z.string().optional(),
    rule,
  }),
  z.strictObject({
    step: z.literal('race'),
    operation,
    path: textsByName,
    body: z.unknown().optional(),
    /** What exactly one of several calls at once gets. */
    status: z.int(),
    others: z.int(),
    rule,
  }),
  z.strictObject({
    step: z.literal('passkey'),
    to: z.enum(['enrol', 'invite', 'unlock', 'approve']),
    request: z.string().optional(),
    /** Signs the challenge of this other request. */
    signed_for: z.string().optional(),
    /** Sends the last answer again. */
    replay: z.boolean().optional(),
    status: z.int(),
    rule,
  }),
  z.strictObject({ step: z.literal('mcp_server'), ledgers: z.int().optional() }),
  z.strictObject({
    step: z.literal('schedule_soon'),
    operation: z.enum(['routineCreate', 'taskCreate']),
    /** All but the trigger. */
    body: pattern,
  }),
  z.strictObject({ step: z.literal('soon_has_come') }),
  z.strictObject({ step: z.literal('follow') }),
  z.strictObject({
    step: z.literal('hear'),
    change: pattern,
    /** What the first such change must hold besides. */
    holds: pattern.optional(),
  }),
  z.strictObject({ step: z.literal('sub_exists'), name: z.string(), exists: z.boolean(), rule }),
  z.strictObject({ step: z.literal('check_routes') }),
  z.strictObject({ step: z.literal('check_door') }),
  z.strictObject({ step: z.literal('check_github_state') }),
  z.strictObject({ step: z.literal('check_app') }),
  z.strictObject({ step: z.literal('check_long_session') }),
  z.strictObject({ step: z.literal('check_session_pages') }),
  z.strictObject({ step: z.literal('check_many_calls') }),
  z.strictObject({ step: z.literal('check_broken_reply') }),
  z.strictObject({ step: z.literal('pairing_code') }),
  z.strictObject({
    step: z.literal('restart'),
    down_seconds: z.number().optional(),
    /** Takes the place of the script while the backend is down. */
    reply: reply.optional(),
  }),
]);

export type Header = z.infer<typeof headerShape>;
export type Step = z.infer<typeof stepShape>;
export type StepOf<Name extends Step['step']> = Extract<Step, { step: Name }>;
