// Generated from spec/ by `npm run generate`. Do not edit.
/**
 * One line of an archive, which is gzipped NDJSON in UTF-8. It may have several gzip members. A reader ignores
 * fields that it does not know, and refuses the whole archive for any other fault.
 */
export type ArchiveRecord =
  | ArchiveHeader
  | ArchivedSettings
  | ArchivedSub
  | ArchivedSkillFile
  | ArchivedSkill
  | ArchivedFact
  | ArchivedRoutine
  | ArchivedTask
  | ArchivedProject
  | ArchivedSession
  | ArchivedFile
  | ArchivedChunk
  | ArchivedTurn
  | ArchiveEnd;
/**
 * Unix milliseconds.
 */
export type ArchiveTime = number;
/**
 * A language of the app and of the backend's own messages.
 */
export type Language = "en" | "tr";
/**
 * What a model is used for. A role that is not configured uses `brain`.
 */
export type Role = "brain" | "fast" | "local";
/**
 * What a budget holds for: one role, or all together.
 */
export type BudgetScope = "all" | "brain" | "fast" | "local" | "transcribe";
/**
 * The id of a session, turn or file: a letter, an underscore and more. It stays the same in every backend.
 */
export type ArchiveId = string;
/**
 * What the owner calls a routine or a task.
 */
export type ScheduleName = string;
/**
 * When a schedule fires. A key that its kind does not have is refused. A time that the clocks skip fires later by the length of the gap. A time that they
 * repeat fires once, the first time.
 */
export type Trigger =
  DailyTrigger | MonthlyTrigger | OnceTrigger | EveryTrigger | SunTrigger | RuleTrigger | EventTrigger;
/**
 * A time of day, as `HH:MM` on the 24-hour clock.
 */
export type TimeOfDay = string;
/**
 * A day of the week.
 */
export type Weekday = "mon" | "tue" | "wed" | "thu" | "fri" | "sat" | "sun";
/**
 * What a thermostat is set to do.
 */
export type ClimateMode = "off" | "heat" | "cool" | "heat_cool" | "auto" | "dry" | "fan_only";
/**
 * Whether a schedule fires.
 */
export type ScheduleState = "active" | "paused" | "finished" | "unapproved";
/**
 * Where a result can be sent.
 */
export type NotifyChannel = "app" | "telegram";
/**
 * What a tier-2 call does in a task's run.
 */
export type TaskApprovals = "refuse" | "wait";
/**
 * A host such as `example.com`, `example.com:8443`, or `*.example.com` for the names under it.
 */
export type HostPattern = string;
/**
 * A project's name. Line breaks and runs of spaces become one space.
 */
export type ProjectName = string;
/**
 * What the model is told in each chat of a project.
 */
export type ProjectInstructions = string;
/**
 * How hard a model should think before it answers.
 */
export type Effort = "none" | "low" | "medium" | "high";
/**
 * One message of the model's history.
 */
export type ArchivedMessage = ArchivedPrompt | ArchivedReply | ArchivedResult | ArchivedSummary;
/**
 * A part of a reply.
 */
export type ArchivedPart = ArchivedText | ArchivedCall;
/**
 * How a tool call ended. `rejected` means that the gate refused it and nothing ran.
 */
export type ToolStatus = "ok" | "error" | "rejected";
/**
 * One line of a turn's stream. A turn is all that a backend does in answer to one message.
 *
 * ## Transport
 *
 * - `POST /api/turns` starts a turn and streams it as `application/x-ndjson`: UTF-8, one JSON object on each
 * line, and a newline after the last one too.
 * - An empty line is a heartbeat, sent after 15 seconds of silence.
 * - A turn goes on when its connection closes. `GET /api/turns/{id}?after=N` replays the events whose `seq` is
 * greater than N, then follows the turn. Every reader gets the same event under the same `seq`.
 * - Only deleting or rewriting a fact changes an event, in replays and in the history alike, and only once its turn
 * has ended. The `tool_use` and `approval` of `remember` and `forget` then have `…` in the fact's place, in
 * `input.text` and in `effect`. A `notice` may lose its `summary`.
 * - A stream that closes before `end` was cut off. The client drops an unfinished line and attaches again.
 * - Clients ignore fields and skip types that they do not know.
 *
 * ## Order
 *
 * 1. `turn` is first and `end` is last. Each comes once.
 * 2. `seq` starts at 0 and has no gaps.
 * 3. `text` and `reasoning` are sent while the model writes. A backend may cut them into deltas as it likes.
 * 4. A call begins with `tool_use`, and has exactly one `tool_result` before `end`, also in a turn that fails or
 * is cancelled. Its `tool_input`, `approval`, `tool_progress` and `widget` come between the two.
 * 5. A `tool_use` without `input` is followed by `tool_input`, unless the reply breaks off first.
 * 6. A tier-2 call runs only after its `approval` and an `approval_decided` that says `approved`. Input that does
 * not fit the tool gets an `error` result, and no one is asked.
 * 7. Each `approval` has one `approval_decided`. After a rejection or a timeout, the result is `rejected` and the
 * turn goes on. Cancelling the turn rejects the approval.
 * 8. `error` is followed by `end`, with the stop reason `error`.
 * 9. A sub-tau's events carry `sub` and `parent`, and come before the result of that `ask_sub` call.
 * With `parallel_calls`, the events of several sub-taus interleave.
 * 10. A turn that ends with `max_tokens`, `limit_turns`, `limit_total_tokens`, `budget` or `interrupt` says why in a
 * `notice`, after its last text. The app shows no other explanation.
 *
 * ## Approvals
 *
 * - An answer allows one call, with the input that was shown. The same call, made again, asks again.
 * - An approval holds its call's whole input, however long, in its event and in the list.
 * - While a call waits for the owner, so do the later calls of its reply.
 * - The first answer settles an approval, also when several come at once. A later one gets 409.
 * - An approval that has no answer at its `expires_at` is refused, whether a turn or a form raised it.
 * - An approval is in `GET /api/approvals` for just as long as it waits.
 *
 * ## Sessions
 *
 * - A session runs one turn at a time, also while that waits for the owner. Another message gets 409, and is not stored.
 * - A repeated `Idempotency-Key` returns its turn. The same text without that key is a new message.
 * - Both rules also hold for messages that come at once. A message that was refused does not use up its key.
 * - Cancelling a turn ends its request to the provider, and stops no other turn. Other turns' and forms' approvals go on waiting.
 * - A session's history is its messages and the fold of their events, oldest first.
 * - The pages of `GET /api/sessions` hold each unchanged session once, also if a new one begins between two pages.
 *
 * ## The model
 *
 * - Each request holds the session so far, in order: the owner's messages, the model's text, its tool calls with their
 * input, and their results. Only a summary may take their place, when the context is full.
 * - It holds each of those once, also from a turn that was stopped, failed or reached a limit.
 * - The tools are offered in each request, also after a result.
 * - A request holds no message of another session, unless a tool found it.
 * - The model is told `rendered` for a widget that was drawn, each lamp's name by `lamp_list`, and why a call failed or was refused.
 * - The result of `lamp_list` has the word `simulated` if a lamp is simulated.
 * - No call is made that the budget cannot pay for. That is checked before each one, and counts all sessions.
 * - A call counts as soon as the provider reports its usage, however its turn goes on.
 * - A turn makes no more model calls than its limit.
 * - A reply that breaks off is never taken for whole. The turn ends with `error`, or a `notice` discards the text and the reply is made again.
 * - A busy provider is not called again before its `Retry-After`.
 * - The provider's key is in no answer, event or message to the model, even if the provider's error quotes it.
 *
 * ## Restarts
 *
 * A backend may be killed at any moment. Once it runs again:
 *
 * - Its sessions, turns and events are as they were.
 * - A reply that was cut off is made again in the same turn. A `notice` discards its text, and the model is not sent that.
 * - A turn that is cut off for the third time ends with `interrupt`.
 * - A call that has run does not run again, and one that was refused stays refused.
 * - An approval that waited, a turn's or a form's, still waits, and its `expires_at` has not moved.
 * - That approval still runs out at its time, also if the time came while the backend was down.
 * - What was spent still counts against the budget.
 * - Each `Idempotency-Key` still returns its turn.
 * - A paired browser is still paired, and a used pairing code is still used.
 */
export type TurnEvent =
  | TurnStartEvent
  | TextEvent
  | ReasoningEvent
  | ToolUseEvent
  | ToolInputEvent
  | ApprovalEvent
  | ApprovalDecidedEvent
  | ToolProgressEvent
  | WidgetEvent
  | ToolResultEvent
  | ThrottledEvent
  | NoticeEvent
  | SteerEvent
  | GuardEvent
  | ErrorEvent
  | EndEvent;
/**
 * What a call may do: 0 reads, 1 writes digital state and is logged, 2 asks the owner every time.
 */
export type Tier = 0 | 1 | 2;
/**
 * How an approval ended. Anything but `approved` is a refusal.
 */
export type Decision = "approved" | "rejected" | "timeout";
/**
 * How a call got through the gate, or why not: a decision, a standing exemption, or the guard's lock.
 */
export type GateVerdict = "approved" | "rejected" | "timeout" | "exempt" | "locked";
/**
 * Why a turn ended.
 */
export type StopReason =
  | "end_turn"
  | "max_tokens"
  | "limit_turns"
  | "limit_total_tokens"
  | "budget"
  | "cancelled"
  | "interrupt"
  | "error"
  | "busy"
  | "locked";

/**
 * The first record.
 */
export interface ArchiveHeader {
  /**
   * What it is.
   */
  type: "tau-archive";
  /**
   * The version of this format. Version 2 added steering. A reader refuses a higher one.
   */
  version: 1 | 2;
  created_at: ArchiveTime;
}
/**
 * The owner's settings. A reader takes only those that it has no value of its own for.
 */
export interface ArchivedSettings {
  /**
   * What it is.
   */
  type: "settings";
  language?: Language;
  /**
   * An IANA time zone.
   */
  timezone?: string;
  /**
   * Who tau is.
   */
  persona?: string;
  /**
   * What tau knows about the owner.
   */
  profile?: string;
  /**
   * The names of the tools that were switched off.
   */
  disabled_tools?: string[];
  /**
   * The models that were chosen. A reader tells the owner of them, and sets none.
   *
   * @maxItems 3
   */
  roles?: ArchivedRole[];
  /**
   * The budgets. A reader tells the owner of them, and sets none.
   *
   * @maxItems 4
   */
  budgets?: BudgetLimit[];
}
/**
 * The model that a role had, without its address and key.
 */
export interface ArchivedRole {
  /**
   * The role.
   */
  role: Role | "transcribe";
  /**
   * Who served it.
   */
  provider: string;
  /**
   * The model's id.
   */
  model_id: string;
}
/**
 * A budget's limit.
 */
export interface BudgetLimit {
  scope: BudgetScope;
  /**
   * US dollars for each period. Left out, there is no limit.
   */
  usd?: number;
  /**
   * The calendar period. The budget `all` is always monthly, and always has a limit.
   */
  period: "day" | "week" | "month";
}
/**
 * A sub-tau. A reader gives it no tool and opens it to nobody without approval.
 */
export interface ArchivedSub {
  /**
   * What it is.
   */
  type: "sub";
  /**
   * Its name.
   */
  name: string;
  /**
   * What it is for.
   */
  about: string;
  /**
   * Its system prompt.
   */
  persona: string;
  role?: Role;
  /**
   * The tools that it may call; by default, none. A tier-2 tool still asks every time.
   *
   * @maxItems 500
   */
  tools?: string[];
  /**
   * Whether other taus may ask it; by default, no. It takes effect only on a backend with the page `network`.
   */
  public?: boolean;
  /**
   * Whether visitors on the web may ask it; by default, no. It takes effect only where `public` does.
   */
  web?: boolean;
  /**
   * All that it knows besides its persona when a stranger asks it. By default, empty.
   */
  public_note?: string;
}
/**
 * The next part of a file of the skill whose `skill` record follows.
 */
export interface ArchivedSkillFile {
  /**
   * What it is.
   */
  type: "skill_file";
  /**
   * The skill's name.
   */
  skill: string;
  /**
   * The file's path within the skill's folder.
   */
  path: string;
  /**
   * The bytes, in base64url without padding.
   */
  data: string;
}
/**
 * A skill. Its other files are in the `skill_file` records just before it.
 */
export interface ArchivedSkill {
  /**
   * What it is.
   */
  type: "skill";
  /**
   * Its name.
   */
  name: string;
  /**
   * Its `SKILL.md`.
   */
  text: string;
}
/**
 * A fact in tau's memory.
 */
export interface ArchivedFact {
  /**
   * What it is.
   */
  type: "fact";
  /**
   * The fact. Line breaks and runs of spaces become one space.
   */
  text: string;
  session?: ArchiveId;
  project?: ArchiveId;
  /**
   * True if it goes with every message.
   */
  pinned?: boolean;
  updated_at: ArchiveTime;
}
/**
 * A routine. It runs nowhere until it is approved there.
 */
export interface ArchivedRoutine {
  /**
   * What it is.
   */
  type: "routine";
  /**
   * The routine's id. An approval covers it, the trigger and every call.
   */
  id: string;
  name: ScheduleName;
  trigger: Trigger;
  /**
   * The tool's name. It cannot be one that registers schedules or starts an agent.
   */
  tool: string;
  arguments: ToolArguments;
  /**
   * The calls that follow the first, in order. Each is made even if one before it failed.
   *
   * @maxItems 19
   */
  then?: FixedCall[];
  state: ScheduleState;
}
/**
 * Every day, or on chosen days of the week.
 */
export interface DailyTrigger {
  /**
   * The kind of trigger.
   */
  kind: "daily";
  /**
   * An IANA time zone. By default, the owner's. A stored trigger always has one.
   */
  timezone?: string;
  /**
   * The last local day on which it fires, as `2027-03-01`. After that, the schedule is finished.
   */
  until?: string;
  at: TimeOfDay;
  /**
   * More local times on the same days.
   *
   * @maxItems 59
   */
  also_at?: TimeOfDay[];
  /**
   * The days. By default, all.
   *
   * @minItems 1
   * @maxItems 7
   */
  days?: Weekday[];
}
/**
 * Once a month.
 */
export interface MonthlyTrigger {
  /**
   * The kind of trigger.
   */
  kind: "monthly";
  /**
   * An IANA time zone. By default, the owner's. A stored trigger always has one.
   */
  timezone?: string;
  /**
   * The last local day on which it fires, as `2027-03-01`. After that, the schedule is finished.
   */
  until?: string;
  /**
   * The day of the month. A day that the month lacks means its last day.
   */
  day: number;
  at: TimeOfDay;
  /**
   * More local times on the same days.
   *
   * @maxItems 59
   */
  also_at?: TimeOfDay[];
}
/**
 * One time. A time in the past is refused.
 */
export interface OnceTrigger {
  /**
   * The kind of trigger.
   */
  kind: "once";
  /**
   * An IANA time zone. By default, the owner's. A stored trigger always has one.
   */
  timezone?: string;
  /**
   * The last local day on which it fires, as `2027-03-01`. After that, the schedule is finished.
   */
  until?: string;
  /**
   * The local date and time, as `2027-01-05T07:00`, with seconds if wanted.
   */
  at: string;
}
/**
 * At an interval of elapsed time, counted from the approval.
 */
export interface EveryTrigger {
  /**
   * The kind of trigger.
   */
  kind: "every";
  /**
   * An IANA time zone. By default, the owner's. A stored trigger always has one.
   */
  timezone?: string;
  /**
   * The last local day on which it fires, as `2027-03-01`. After that, the schedule is finished.
   */
  until?: string;
  /**
   * The interval: at least five minutes, and at most 366 days.
   */
  minutes: number;
}
/**
 * At sunrise or sunset. A day on which the sun does not rise or set has no firing. The place is by default that of
 * `[component.routines]`, or else Home Assistant's. A stored trigger always has one.
 */
export interface SunTrigger {
  /**
   * The kind of trigger.
   */
  kind: "sun";
  /**
   * An IANA time zone. By default, the owner's. A stored trigger always has one.
   */
  timezone?: string;
  /**
   * The last local day on which it fires, as `2027-03-01`. After that, the schedule is finished.
   */
  until?: string;
  /**
   * When the sun's upper edge meets a level horizon.
   */
  event: "sunrise" | "sunset";
  /**
   * Minutes after the event, or before it if negative.
   */
  offset_minutes?: number;
  /**
   * The days. By default, all.
   *
   * @minItems 1
   * @maxItems 7
   */
  days?: Weekday[];
  /**
   * Degrees north of the equator. South is negative.
   */
  latitude?: number;
  /**
   * Degrees east of Greenwich. West is negative.
   */
  longitude?: number;
}
/**
 * By a calendar rule. One that fires more often than every five minutes, or not within ten years, is refused.
 */
export interface RuleTrigger {
  /**
   * The kind of trigger.
   */
  kind: "rule";
  /**
   * An IANA time zone. By default, the owner's. A stored trigger always has one.
   */
  timezone?: string;
  /**
   * The last local day on which it fires, as `2027-03-01`. After that, the schedule is finished.
   */
  until?: string;
  /**
   * The local date and time from which the rule counts, as `2027-01-04T09:00`, in the years 1900 to 2999.
   */
  start: string;
  /**
   * An RFC 5545 recurrence rule, such as `FREQ=MONTHLY;BYDAY=1MO`, read in the trigger's time zone.
   */
  rrule: string;
  /**
   * More local times on the same days.
   *
   * @maxItems 59
   */
  also_at?: TimeOfDay[];
}
/**
 * When a device is seen to change into a state, on a backend with `devices`. Connecting and coming back from unavailable
 * are no change. It fires at most 10 times in five minutes, and in 24 hours 200 times for a routine or 20 for a task.
 */
export interface EventTrigger {
  /**
   * The kind of trigger.
   */
  kind: "event";
  /**
   * An IANA time zone. By default, the owner's. A stored trigger always has one.
   */
  timezone?: string;
  /**
   * The last local day on which it fires, as `2027-03-01`. After that, the schedule is finished.
   */
  until?: string;
  /**
   * The device's id.
   */
  device: string;
  to: DeviceCondition;
  /**
   * How long it must stay so before the trigger fires. A restart or a lost connection ends the wait.
   */
  for_minutes?: number;
  after?: TimeOfDay;
  before?: TimeOfDay;
}
/**
 * One state, or a threshold: `above`, `below` or both.
 */
export interface DeviceCondition {
  /**
   * On or off. A two-state sensor is on when it detects something, and a door sensor when it is open.
   */
  on?: boolean;
  /**
   * For a cover.
   */
  open?: boolean;
  /**
   * For a lock.
   */
  locked?: boolean;
  mode?: ClimateMode;
  /**
   * For a sensor that reads as text. Case does not matter.
   */
  text?: string;
  /**
   * The number is greater than this.
   */
  above?: number;
  /**
   * The number is less than this.
   */
  below?: number;
  /**
   * Which number of the device's state. By default, `value`.
   */
  of?: "value" | "brightness" | "position";
}
/**
 * A tool's input: any JSON object.
 */
export interface ToolArguments {
  [k: string]: unknown;
}
/**
 * A tool call with fixed arguments.
 */
export interface FixedCall {
  /**
   * The tool's name.
   */
  tool: string;
  arguments: ToolArguments;
}
/**
 * A task. It runs nowhere until it is approved there.
 */
export interface ArchivedTask {
  /**
   * What it is.
   */
  type: "task";
  id: ArchiveId;
  name: ScheduleName;
  trigger: Trigger;
  /**
   * What the model is asked each time.
   */
  prompt: string;
  role?: Role;
  /**
   * The tools that it may call; by default, none. A tier-2 tool is refused unless `approvals` is `wait`.
   *
   * @maxItems 500
   */
  tools?: string[];
  /**
   * The most that one run may cost, in US dollars, within the role's budget. By default, 0.10.
   */
  max_usd_per_run?: number;
  /**
   * Where its result goes. By default, `app`. The inbox gets it in any case.
   *
   * @maxItems 2
   */
  notify?: NotifyChannel[];
  approvals?: TaskApprovals;
  /**
   * The hosts that `fetch_url` may read unasked in its runs, besides those that are always allowed.
   *
   * @maxItems 100
   */
  hosts?: HostPattern[];
  /**
   * The id of the project that it belongs to. Its runs are chats of that project, and can search and read its files.
   */
  project?: string;
  state: ScheduleState;
}
/**
 * A project. The files that follow it at once are its own. It comes before its sessions.
 */
export interface ArchivedProject {
  /**
   * What it is.
   */
  type: "project";
  /**
   * The project's id.
   */
  id: string;
  name: ProjectName;
  instructions?: ProjectInstructions;
  created_at: ArchiveTime;
  updated_at: ArchiveTime;
}
/**
 * A session. The files and turns that follow it, up to the next session, are its own.
 */
export interface ArchivedSession {
  /**
   * What it is.
   */
  type: "session";
  id: ArchiveId;
  /**
   * Its title.
   */
  title: string;
  /**
   * True if the owner chose the title, or a model wrote it.
   */
  renamed?: boolean;
  /**
   * Where it began, such as `web`.
   */
  channel: string;
  task_id?: ArchiveId;
  /**
   * The sub-tau that answers in it.
   */
  sub?: string;
  project?: ArchiveId;
  /**
   * The `id` of the model that the owner picked for it. It holds no address.
   */
  model?: string;
  effort?: Effort;
  created_at: ArchiveTime;
  updated_at: ArchiveTime;
  /**
   * True if it holds text that the owner did not write.
   */
  outside_text?: boolean;
  /**
   * True if it is pinned.
   */
  pinned?: boolean;
  /**
   * True if it was put away.
   */
  archived?: boolean;
}
/**
 * A file of the session or the project before it. Its content is in the `chunk` records that follow at once.
 */
export interface ArchivedFile {
  /**
   * What it is.
   */
  type: "file";
  file: FileRef;
}
/**
 * A file that belongs to a session. `GET /api/files/{id}` gives its bytes.
 */
export interface FileRef {
  /**
   * The file's id.
   */
  id: string;
  /**
   * A name to save it under.
   */
  name: string;
  /**
   * What its content was found to be, such as `image/png`.
   */
  media_type: string;
  /**
   * Its size in bytes.
   */
  bytes: number;
  /**
   * An image's width in pixels.
   */
  width?: number;
  /**
   * An image's height in pixels.
   */
  height?: number;
  /**
   * How many pages a PDF has.
   */
  pages?: number;
  /**
   * In a history: true if its content is not stored, because the archive that brought the chat had left it out.
   */
  missing?: boolean;
}
/**
 * The next part of a file's content.
 */
export interface ArchivedChunk {
  /**
   * What it is.
   */
  type: "chunk";
  /**
   * The bytes, in base64url without padding.
   */
  data: string;
}
/**
 * A turn. It comes after the turns that it names, and after its older siblings.
 */
export interface ArchivedTurn {
  /**
   * What it is.
   */
  type: "turn";
  id: ArchiveId;
  parent?: ArchiveId;
  regenerates?: ArchiveId;
  /**
   * True if it goes on from its parent with no new message. A reply that the parent ended on is dropped, unless the
   * parent ended with `max_tokens` or `limit_turns`.
   */
  retry?: boolean;
  /**
   * True if it is not on the branch that the session shows.
   */
  aside?: boolean;
  /**
   * True if its reply is the result of a task's run, which the next run is told.
   */
  task_result?: boolean;
  role?: Role;
  started_at: ArchiveTime;
  /**
   * What it added to the model's history. Unless it regenerates or retries, the first is the owner's.
   *
   * @maxItems 20000
   */
  messages: ArchivedMessage[];
  /**
   * What the owner saw: its stream, from `turn` on, with no gap in `seq`. Deltas may have been joined. Without an
   * `end`, it was still running: a reader ends it with `interrupt` under another id, and runs nothing of it.
   *
   * @minItems 1
   * @maxItems 20000
   */
  events: ArchivedEvent[];
  /**
   * What it did.
   */
  actions?: ArchivedAction[];
  /**
   * What its widgets have kept.
   */
  widgets?: ArchivedWidget[];
  /**
   * On the last turn of the branch that the session shows: what waited in the session's queue.
   *
   * @maxItems 20
   */
  queued?: ArchivedQueued[];
}
/**
 * What the model was told.
 */
export interface ArchivedPrompt {
  /**
   * What it is.
   */
  type: "user";
  /**
   * The owner's words.
   */
  text?: string;
  /**
   * What the owner attached.
   */
  files?: FileRef[];
  /**
   * What the backend added for the model. The history does not show it.
   */
  note?: string;
  /**
   * When it was sent, in the words that the model got.
   */
  sent_on?: string;
}
/**
 * What the model wrote. Its reasoning and signatures are left out: they hold only with one provider and prompt.
 */
export interface ArchivedReply {
  /**
   * What it is.
   */
  type: "assistant";
  /**
   * In the order that they were written.
   */
  parts: ArchivedPart[];
}
/**
 * Words of a reply.
 */
export interface ArchivedText {
  /**
   * What it is.
   */
  type: "text";
  /**
   * The words.
   */
  text: string;
}
/**
 * A call in a reply.
 */
export interface ArchivedCall {
  /**
   * What it is.
   */
  type: "call";
  /**
   * The call's id, unique in its turn.
   */
  id: string;
  /**
   * The tool's name.
   */
  tool: string;
  /**
   * As the model wrote it, so it may not be JSON.
   */
  input: string;
}
/**
 * The result of one call, as the model read it.
 */
export interface ArchivedResult {
  /**
   * What it is.
   */
  type: "result";
  /**
   * The call's id, unique in its turn.
   */
  id: string;
  /**
   * The tool's name.
   */
  tool: string;
  status: ToolStatus;
  /**
   * The result.
   */
  text: string;
  /**
   * Its images.
   */
  files?: FileRef[];
}
/**
 * From here on, the model gets this in place of the older messages of its branch.
 */
export interface ArchivedSummary {
  /**
   * What it is.
   */
  type: "summary";
  /**
   * The summary.
   */
  text: string;
  /**
   * How many of the messages just before it the model still gets, counted along the branch.
   */
  keeps: number;
  /**
   * How many messages back the request is that was being answered, if it is not among those. The model gets it too.
   */
  request?: number;
  /**
   * The length in bytes that the kept results are cut to.
   */
  result_bytes?: number;
}
/**
 * An event, and its time.
 */
export interface ArchivedEvent {
  at: ArchiveTime;
  event: TurnEvent;
}
/**
 * The first event of every turn.
 */
export interface TurnStartEvent {
  /**
   * The protocol's version.
   */
  v: 1;
  /**
   * The event's place in its turn: 0 for the first, with no gaps.
   */
  seq: number;
  /**
   * The kind of event.
   */
  type: "turn";
  /**
   * The sub-tau's name.
   */
  sub?: string;
  /**
   * The id of the `ask_sub` call that started the sub-tau.
   */
  parent?: string;
  /**
   * The turn's id, for attaching and cancelling.
   */
  turn: string;
  /**
   * The session that the turn belongs to.
   */
  session: string;
}
/**
 * More of the reply, in Markdown. It is sent as the model writes it, and unchanged.
 */
export interface TextEvent {
  /**
   * The protocol's version.
   */
  v: 1;
  /**
   * The event's place in its turn: 0 for the first, with no gaps.
   */
  seq: number;
  /**
   * The kind of event.
   */
  type: "text";
  /**
   * The sub-tau's name.
   */
  sub?: string;
  /**
   * The id of the `ask_sub` call that started the sub-tau.
   */
  parent?: string;
  /**
   * The text to append.
   */
  delta: string;
}
/**
 * More of the model's reasoning, if the provider streams any.
 */
export interface ReasoningEvent {
  /**
   * The protocol's version.
   */
  v: 1;
  /**
   * The event's place in its turn: 0 for the first, with no gaps.
   */
  seq: number;
  /**
   * The kind of event.
   */
  type: "reasoning";
  /**
   * The sub-tau's name.
   */
  sub?: string;
  /**
   * The id of the `ask_sub` call that started the sub-tau.
   */
  parent?: string;
  /**
   * The text to append.
   */
  delta: string;
}
/**
 * The model calls a tool. Exactly one `tool_result` follows before the turn ends. The calls of one reply
 * run in order, but with `parallel_calls`, neighbouring tier-0 calls run at once, 8 at a time, and may end in any order.
 * The model gets the results in the order of its calls. An unknown tool or an input that does not fit gets an `error` result, and nobody is asked.
 * So does each call of a reply after its 64th. The model is told each result, also a refusal, and the turn goes on.
 */
export interface ToolUseEvent {
  /**
   * The protocol's version.
   */
  v: 1;
  /**
   * The event's place in its turn: 0 for the first, with no gaps.
   */
  seq: number;
  /**
   * The kind of event.
   */
  type: "tool_use";
  /**
   * The sub-tau's name.
   */
  sub?: string;
  /**
   * The id of the `ask_sub` call that started the sub-tau.
   */
  parent?: string;
  /**
   * The call's id, unique in its turn.
   */
  id: string;
  /**
   * The tool's name.
   */
  tool: string;
  /**
   * The call's tier, or null for an unknown tool.
   */
  tier: Tier | null;
  input?: ToolArguments;
  /**
   * What the call does, in words for the owner.
   */
  effect?: string;
}
/**
 * The input of a call that was announced early, because it takes long to write.
 */
export interface ToolInputEvent {
  /**
   * The protocol's version.
   */
  v: 1;
  /**
   * The event's place in its turn: 0 for the first, with no gaps.
   */
  seq: number;
  /**
   * The kind of event.
   */
  type: "tool_input";
  /**
   * The sub-tau's name.
   */
  sub?: string;
  /**
   * The id of the `ask_sub` call that started the sub-tau.
   */
  parent?: string;
  /**
   * The call's id, unique in its turn.
   */
  id: string;
  /**
   * The tool's name.
   */
  tool: string;
  /**
   * The whole input, or null if it is truncated or is not a JSON object.
   */
  input: ToolArguments | null;
  /**
   * Whether the input was too long to send here.
   */
  truncated: boolean;
  /**
   * The start of the input as text, when `input` is null.
   */
  preview?: string;
}
/**
 * A call waits for the owner, and so do the later calls of its reply, until `approval_decided`. With `approval_batches`,
 * the later calls that need approval raise theirs at the same time.
 */
export interface ApprovalEvent {
  /**
   * The protocol's version.
   */
  v: 1;
  /**
   * The event's place in its turn: 0 for the first, with no gaps.
   */
  seq: number;
  /**
   * The kind of event.
   */
  type: "approval";
  /**
   * The sub-tau's name.
   */
  sub?: string;
  /**
   * The id of the `ask_sub` call that started the sub-tau.
   */
  parent?: string;
  /**
   * The approval's id. Answer it with `POST /approvals/{request}`.
   */
  request: string;
  /**
   * The id of the tool call that waits. A form's approval has none.
   */
  id?: string;
  /**
   * The tool's name.
   */
  tool: string;
  tier: Tier;
  input: ToolArguments;
  /**
   * Why this needs approval. tau's own backends always send it.
   */
  reason?: string;
  /**
   * What will happen, in words for the owner.
   */
  effect?: string;
  schedule?: ScheduleProposal;
  /**
   * Set if the answer may carry `allow`: the call asks only because of its MCP tool, or its host of `fetch_url`.
   */
  allowable?: true;
  /**
   * When no answer becomes a refusal, in Unix seconds.
   */
  expires_at: number;
}
/**
 * What an approval registers, with every default filled in. Exactly this is stored.
 */
export interface ScheduleProposal {
  /**
   * The schedule's name.
   */
  name: string;
  trigger: Trigger;
  /**
   * The trigger in the owner's language, without its time zone or place. It can be typed back in, unless it is an unusual rule.
   */
  when: string;
  /**
   * The next instants, earliest first. A trigger that ends may have fewer, and a rule is followed for about 40 years.
   */
  firings: string[];
  routine?: RoutineCall;
  task?: TaskWork;
  /**
   * For a task, the most that its trigger's firings can cost in a month, in US dollars. Left out while its model has no price, which keeps it from running.
   */
  max_usd_per_month?: number;
}
/**
 * The first call that a routine makes, and those that follow.
 */
export interface RoutineCall {
  /**
   * The tool's name.
   */
  tool: string;
  arguments: ToolArguments;
  /**
   * What the call does, in words for the owner.
   */
  effect?: string;
  /**
   * The calls that follow, in order. Left out if there are none.
   */
  then?: DescribedCall[];
}
/**
 * One of a routine's calls, as it is shown.
 */
export interface DescribedCall {
  /**
   * The tool's name.
   */
  tool: string;
  arguments: ToolArguments;
  /**
   * What the call does, in words for the owner.
   */
  effect?: string;
}
/**
 * What a task does and may do, with the defaults filled in.
 */
export interface TaskWork {
  /**
   * What the model is asked each time.
   */
  prompt: string;
  role: Role;
  /**
   * The tools that it may call.
   */
  tools: string[];
  /**
   * The most that one run may cost, in US dollars.
   */
  max_usd_per_run: number;
  /**
   * Where its result goes.
   */
  notify: NotifyChannel[];
  approvals?: TaskApprovals;
  /**
   * The hosts that it was granted. Left out if there are none.
   */
  hosts?: string[];
  /**
   * The id of the project that it belongs to, if any.
   */
  project?: string;
}
/**
 * An approval was answered, ran out of time, or was rejected by cancelling its turn.
 */
export interface ApprovalDecidedEvent {
  /**
   * The protocol's version.
   */
  v: 1;
  /**
   * The event's place in its turn: 0 for the first, with no gaps.
   */
  seq: number;
  /**
   * The kind of event.
   */
  type: "approval_decided";
  /**
   * The sub-tau's name.
   */
  sub?: string;
  /**
   * The id of the `ask_sub` call that started the sub-tau.
   */
  parent?: string;
  /**
   * The approval's id.
   */
  request: string;
  decision: Decision;
}
/**
 * A running tool says how far it is.
 */
export interface ToolProgressEvent {
  /**
   * The protocol's version.
   */
  v: 1;
  /**
   * The event's place in its turn: 0 for the first, with no gaps.
   */
  seq: number;
  /**
   * The kind of event.
   */
  type: "tool_progress";
  /**
   * The sub-tau's name.
   */
  sub?: string;
  /**
   * The id of the `ask_sub` call that started the sub-tau.
   */
  parent?: string;
  /**
   * The call's id, unique in its turn.
   */
  id: string;
  /**
   * The tool's name.
   */
  tool: string;
  /**
   * The progress, in words. It replaces the previous message.
   */
  message: string;
}
/**
 * A widget to draw, in the place of its `render_ui` call. It comes before that call's `ok` result, and the model is
 * told `rendered`.
 */
export interface WidgetEvent {
  /**
   * The protocol's version.
   */
  v: 1;
  /**
   * The event's place in its turn: 0 for the first, with no gaps.
   */
  seq: number;
  /**
   * The kind of event.
   */
  type: "widget";
  /**
   * The sub-tau's name.
   */
  sub?: string;
  /**
   * The id of the `ask_sub` call that started the sub-tau.
   */
  parent?: string;
  /**
   * The id of the `render_ui` call.
   */
  id: string;
  /**
   * A short name for the widget.
   */
  title: string;
  /**
   * One HTML document of at most 262,144 bytes of UTF-8. It is untrusted: show it only in the sandbox.
   */
  html: string;
  /**
   * True if its session held outside text when it was written. Run it only when the owner asks.
   */
  outside_text?: boolean;
}
/**
 * A tool call ended.
 */
export interface ToolResultEvent {
  /**
   * The protocol's version.
   */
  v: 1;
  /**
   * The event's place in its turn: 0 for the first, with no gaps.
   */
  seq: number;
  /**
   * The kind of event.
   */
  type: "tool_result";
  /**
   * The sub-tau's name.
   */
  sub?: string;
  /**
   * The id of the `ask_sub` call that started the sub-tau.
   */
  parent?: string;
  /**
   * The call's id, unique in its turn.
   */
  id: string;
  /**
   * The tool's name.
   */
  tool: string;
  status: ToolStatus;
  /**
   * The outcome, in a line for the owner.
   */
  summary: string;
  /**
   * The gate's verdict, or null if the call needed none.
   */
  approval?: GateVerdict | null;
  /**
   * How long the tool ran. Left out if it did not run.
   */
  duration_ms?: number;
  /**
   * What the call made, changed or listed.
   */
  cards?: CardRef[];
  /**
   * The web pages that the call found or read.
   */
  sources?: WebSource[];
  /**
   * The images in the result, and the files that the call saved.
   */
  files?: FileRef[];
  usage?: Usage;
}
/**
 * Something that the app draws as a card of its own, from its current state.
 */
export interface CardRef {
  /**
   * What it is. A `sign_in` is on a call that failed for want of one, and its id is the MCP server's name.
   */
  kind: "routine" | "task" | "device" | "contact" | "sign_in" | "fact";
  /**
   * Its id. It may have been deleted since.
   */
  id: string;
}
/**
 * A web page that a call found or read. A client shows its host beside its title, and loads nothing from it.
 */
export interface WebSource {
  /**
   * What the page calls itself, as one line of plain text. It may be empty, and it may lie.
   */
  title: string;
  /**
   * The page's `http` or `https` address.
   */
  url: string;
}
/**
 * What the model calls of a turn used, sub-taus included.
 */
export interface Usage {
  /**
   * Tokens sent to models, cached ones included.
   */
  input_tokens: number;
  /**
   * Tokens that models wrote, reasoning included.
   */
  output_tokens: number;
  /**
   * The cost in US dollars.
   */
  usd: number;
}
/**
 * The provider is busy or out of reach, and the call will be made again. A 429 is tried again at least once
 * if its `Retry-After` is a minute or less. A call that the provider refuses as invalid is not.
 */
export interface ThrottledEvent {
  /**
   * The protocol's version.
   */
  v: 1;
  /**
   * The event's place in its turn: 0 for the first, with no gaps.
   */
  seq: number;
  /**
   * The kind of event.
   */
  type: "throttled";
  /**
   * The sub-tau's name.
   */
  sub?: string;
  /**
   * The id of the `ask_sub` call that started the sub-tau.
   */
  parent?: string;
  /**
   * The wait before the next try: at least the provider's `Retry-After`.
   */
  delay_seconds: number;
}
/**
 * Something that the backend, not the model, tells the owner.
 */
export interface NoticeEvent {
  /**
   * The protocol's version.
   */
  v: 1;
  /**
   * The event's place in its turn: 0 for the first, with no gaps.
   */
  seq: number;
  /**
   * The kind of event.
   */
  type: "notice";
  /**
   * The sub-tau's name.
   */
  sub?: string;
  /**
   * The id of the `ask_sub` call that started the sub-tau.
   */
  parent?: string;
  /**
   * The message, as plain text. It is empty, and not shown, if the notice only discards.
   */
  text: string;
  /**
   * Text and reasoning from this `seq` on are superseded: drop them. A sub-tau's notice drops only its own.
   */
  discard_from?: number;
  /**
   * What the model reads from here on in place of the earlier messages, as plain text. The history keeps them.
   */
  summary?: string;
  /**
   * The `seq` of an earlier notice that this one takes the place of.
   */
  replaces?: number;
}
/**
 * A queued message of the owner joins the turn here. The model reads it at its next call.
 */
export interface SteerEvent {
  /**
   * The protocol's version.
   */
  v: 1;
  /**
   * The event's place in its turn: 0 for the first, with no gaps.
   */
  seq: number;
  /**
   * The kind of event.
   */
  type: "steer";
  /**
   * The sub-tau's name.
   */
  sub?: string;
  /**
   * The id of the `ask_sub` call that started the sub-tau.
   */
  parent?: string;
  /**
   * The id that it had in the queue.
   */
  id: string;
  /**
   * The message, as plain text.
   */
  text: string;
  /**
   * What is attached to it.
   */
  files?: FileRef[];
}
/**
 * The guard did something. Each action adds fields of its own.
 */
export interface GuardEvent {
  /**
   * The protocol's version.
   */
  v: 1;
  /**
   * The event's place in its turn: 0 for the first, with no gaps.
   */
  seq: number;
  /**
   * The kind of event.
   */
  type: "guard";
  /**
   * The sub-tau's name.
   */
  sub?: string;
  /**
   * The id of the `ask_sub` call that started the sub-tau.
   */
  parent?: string;
  /**
   * What the guard did.
   */
  action: string;
}
/**
 * The turn failed. An `end` follows.
 */
export interface ErrorEvent {
  /**
   * The protocol's version.
   */
  v: 1;
  /**
   * The event's place in its turn: 0 for the first, with no gaps.
   */
  seq: number;
  /**
   * The kind of event.
   */
  type: "error";
  /**
   * The sub-tau's name.
   */
  sub?: string;
  /**
   * The id of the `ask_sub` call that started the sub-tau.
   */
  parent?: string;
  /**
   * One sentence that names the cause and says what to do.
   */
  message: string;
}
/**
 * The last event of every turn.
 */
export interface EndEvent {
  /**
   * The protocol's version.
   */
  v: 1;
  /**
   * The event's place in its turn: 0 for the first, with no gaps.
   */
  seq: number;
  /**
   * The kind of event.
   */
  type: "end";
  /**
   * The sub-tau's name.
   */
  sub?: string;
  /**
   * The id of the `ask_sub` call that started the sub-tau.
   */
  parent?: string;
  stop_reason: StopReason;
  usage?: Usage;
  context?: ContextUse;
  /**
   * The model that was last asked for the reply, by its id at its provider.
   */
  model?: string;
}
/**
 * How much of a model's context a chat takes up.
 */
export interface ContextUse {
  /**
   * The prompt, the tools and the history: as the provider counted them, or else an estimate.
   */
  used_tokens: number;
  /**
   * The most that the model takes.
   */
  window_tokens: number;
}
/**
 * A tier-1 or tier-2 call that ran. The session's other branches are told of it, so that they do not repeat it.
 */
export interface ArchivedAction {
  at: ArchiveTime;
  /**
   * The tool's name.
   */
  tool: string;
  /**
   * Its tier.
   */
  tier: 1 | 2;
  input: ToolArguments;
  /**
   * What it did, in words for the owner.
   */
  effect?: string;
  /**
   * How it ended. Left out if nobody knows.
   */
  status?: "ok" | "error";
  /**
   * Its result, on one line.
   */
  summary?: string;
}
/**
 * What a widget of the turn has kept.
 */
export interface ArchivedWidget {
  /**
   * The widget's id.
   */
  id: string;
  /**
   * What it saved, at most 16,384 bytes of JSON.
   */
  state: RecordUnknown | unknown[] | string | number | boolean | null;
  pinned_at?: ArchiveTime;
}
export interface RecordUnknown {
  [k: string]: unknown;
}
/**
 * A message that waited in the queue. A reader holds it until the owner sends it.
 */
export interface ArchivedQueued {
  id: ArchiveId;
  /**
   * The owner's words.
   */
  text: string;
  /**
   * What the owner attached.
   *
   * @maxItems 10
   */
  files?: FileRef[];
}
/**
 * The last record.
 */
export interface ArchiveEnd {
  /**
   * What it is.
   */
  type: "end";
  /**
   * The SHA-256, in hex, of all the lines before this one, line feeds included.
   */
  sha256: string;
}
