namespace Tau;

/** Why a turn ended. */
union StopReason {
  /** The model finished its answer. */
  "end_turn",

  /** The reply reached its limit of output tokens. */
  "max_tokens",

  /** The turn reached its limit of model calls. The tool calls of the last reply have still been made. */
  "limit_turns",

  /** The turn reached the token cap of a model with no known price. */
  "limit_total_tokens",

  /** The budget cannot pay for the next model call, so it was not made. */
  "budget",

  /** The owner stopped the turn. */
  "cancelled",

  /** A restart cut the turn off more than 10 minutes ago, or for the third time. Its text stays. */
  "interrupt",

  /** Something failed. An `error` event came first, and what the turn had written stays. */
  "error",

  /** Reserved. A backend answers 409 to a message for a session that runs another turn. */
  "busy",

  /** The guard has locked this device. */
  "locked",
}

/** What the model calls of a turn used, sub-taus included. */
model Usage {
  /** Tokens sent to models, cached ones included. */
  @minValue(0)
  input_tokens: int32;

  /** Tokens that models wrote, reasoning included. */
  @minValue(0)
  output_tokens: int32;

  /** The cost in US dollars. */
  @minValue(0)
  usd: float64;
}

/** How much of a model's context a chat takes up. */
model ContextUse {
  /** The prompt, the tools and the history: as the provider counted them, or else an estimate. */
  @minValue(0)
  used_tokens: int32;

  /** The most that the model takes. */
  @minValue(1)
  window_tokens: int32;
}

/** Marks what a sub-tau produced. */
model SubOrigin {
  /** The sub-tau's name. */
  `sub`?: string;

  /** The id of the `ask_sub` call that started the sub-tau. */
  parent?: string;
}

model Event<Type extends string> {
  /** The protocol's version. */
  v: 1;

  /** The event's place in its turn: 0 for the first, with no gaps. */
  @minValue(0)
  seq: int32;

  /** The kind of event. */
  type: Type;

  ...SubOrigin;
}

/** The first event of every turn. */
model TurnStartEvent is Event<"turn"> {
  /** The turn's id, for attaching and cancelling. */
  turn: string;

  /** The session that the turn belongs to. */
  session: string;
}

/** More of the reply, in Markdown. It is sent as the model writes it, and unchanged. */
model TextEvent is Event<"text"> {
  /** The text to append. */
  delta: string;
}

/** More of the model's reasoning, if the provider streams any. */
model ReasoningEvent is Event<"reasoning"> {
  /** The text to append. */
  delta: string;
}

/**
 * The model calls a tool. Exactly one `tool_result` follows before the turn ends. The calls of one reply
 * run in order, but with `parallel_calls`, neighbouring tier-0 calls run at once, 8 at a time, and may end in any order.
 * The model gets the results in the order of its calls. An unknown tool or an input that does not fit gets an `error` result, and nobody is asked.
 * So does each call of a reply after its 64th. The model is told each result, also a refusal, and the turn goes on.
 */
model ToolUseEvent is Event<"tool_use"> {
  ...CallRef;

  /** The call's tier, or null for an unknown tool. */
  tier: Tier | null;

  /** The whole input; empty if the model wrote no JSON object. Left out when `tool_input` follows. */
  input?: ToolArguments;

  /** What the call does, in words for the owner. */
  effect?: string;
}

/** The input of a call that was announced early, because it takes long to write. */
model ToolInputEvent is Event<"tool_input"> {
  ...CallRef;

  /** The whole input, or null if it is truncated or is not a JSON object. */
  input: ToolArguments | null;

  /** Whether the input was too long to send here. */
  truncated: boolean;

  /** The start of the input as text, when `input` is null. */
  preview?: string;
}

/**
 * A call waits for the owner, and so do the later calls of its reply, until `approval_decided`. With `approval_batches`,
 * the later calls that need approval raise theirs at the same time.
 */
model ApprovalEvent is Event<"approval"> {
  ...ApprovalRequest;
}

/** An approval was answered, ran out of time, or was rejected by cancelling its turn. */
model ApprovalDecidedEvent is Event<"approval_decided"> {
  /** The approval's id. */
  request: string;

  /** How it ended. */
  decision: Decision;
}

/** A running tool says how far it is. */
@example(#{
  v: 1,
  seq: 2,
  type: "tool_progress",
  id: "call_1",
  tool: "files__search",
  message: "Read 40 of 120 files",
})
model ToolProgressEvent is Event<"tool_progress"> {
  ...CallRef;

  /** The progress, in words. It replaces the previous message. */
  message: string;
}

/**
 * A widget to draw, in the place of its `render_ui` call. It comes before that call's `ok` result, and the model is
 * told `rendered`.
 */
model WidgetEvent is Event<"widget"> {
  ...Widget;
}

/** A web page that a call found or read. A client shows its host beside its title, and loads nothing from it. */
model WebSource {
  /** What the page calls itself, as one line of plain text. It may be empty, and it may lie. */
  @maxLength(200)
  title: string;

  /** The page's `http` or `https` address. */
  @maxLength(2048)
  @pattern("^https?://")
  url: string;
}

/** A tool call ended. */
model ToolResultEvent is Event<"tool_result"> {
  ...CallRef;

  /** How it ended. */
  status: ToolStatus;

  /** The outcome, in a line for the owner. */
  summary: string;

  /** The gate's verdict, or null if the call needed none. */
  approval?: GateVerdict | null;

  /** How long the tool ran. Left out if it did not run. */
  @minValue(0)
  duration_ms?: int32;

  /** What the call made, changed or listed. */
  cards?: CardRef[];

  /** The web pages that the call found or read. */
  sources?: WebSource[];

  /** The images in the result, and the files that the call saved. */
  files?: FileRef[];

  /** For `ask_sub`: what the sub-tau's model calls used. The turn's own `usage` includes it. */
  usage?: Usage;
}

/**
 * The provider is busy or out of reach, and the call will be made again. A 429 is tried again at least once
 * if its `Retry-After` is a minute or less. A call that the provider refuses as invalid is not.
 */
model ThrottledEvent is Event<"throttled"> {
  /** The wait before the next try: at least the provider's `Retry-After`. */
  @minValue(0)
  delay_seconds: float64;
}

/** Something that the backend, not the model, tells the owner. */
model NoticeEvent is Event<"notice"> {
  /** The message, as plain text. It is empty, and not shown, if the notice only discards. */
  text: string;

  /** Text and reasoning from this `seq` on are superseded: drop them. A sub-tau's notice drops only its own. */
  @minValue(0)
  discard_from?: int32;

  /** What the model reads from here on in place of the earlier messages, as plain text. The history keeps them. */
  summary?: string;

  /** The `seq` of an earlier notice that this one takes the place of. */
  @minValue(0)
  replaces?: int32;
}

/** A queued message of the owner joins the turn here. The model reads it at its next call. */
@example(#{ v: 1, seq: 4, type: "steer", id: "q_6b0e93d1a7c4f528", text: "Leave the photos." })
model SteerEvent is Event<"steer"> {
  /** The id that it had in the queue. */
  id: string;

  /** The message, as plain text. */
  text: string;

  /** What is attached to it. */
  files?: FileRef[];
}

/** The guard did something. Each action adds fields of its own. */
@example(#{ v: 1, seq: 1, type: "guard", action: "locked" })
model GuardEvent is Event<"guard"> {
  /** What the guard did. */
  action: string;
}

/** The turn failed. An `end` follows. */
model ErrorEvent is Event<"error"> {
  /** One sentence that names the cause and says what to do. */
  message: string;
}

/** The last event of every turn. */
model EndEvent is Event<"end"> {
  /** Why the turn ended. */
  stop_reason: StopReason;

  /** What the turn used. */
  usage?: Usage;

  /** How full the model's context is now. */
  context?: ContextUse;

  /** The model that was last asked for the reply, by its id at its provider. */
  `model`?: string;
}

/**
 * One line of a turn's stream. A turn is all that a backend does in answer to one message.
 *
 * ## Transport
 *
 * - `POST /api/turns` starts a turn and streams it as `application/x-ndjson`: UTF-8, one JSON object on each
 *   line, and a newline after the last one too.
 * - An empty line is a heartbeat, sent after 15 seconds of silence.
 * - A turn goes on when its connection closes. `GET /api/turns/{id}?after=N` replays the events whose `seq` is
 *   greater than N, then follows the turn. Every reader gets the same event under the same `seq`.
 * - Only deleting or rewriting a fact changes an event, in replays and in the history alike, and only once its turn
 *   has ended. The `tool_use` and `approval` of `remember` and `forget` then have `…` in the fact's place, in
 *   `input.text` and in `effect`. A `notice` may lose its `summary`.
 * - A stream that closes before `end` was cut off. The client drops an unfinished line and attaches again.
 * - Clients ignore fields and skip types that they do not know.
 *
 * ## Order
 *
 * 1. `turn` is first and `end` is last. Each comes once.
 * 2. `seq` starts at 0 and has no gaps.
 * 3. `text` and `reasoning` are sent while the model writes. A backend may cut them into deltas as it likes.
 * 4. A call begins with `tool_use`, and has exactly one `tool_result` before `end`, also in a turn that fails or
 *    is cancelled. Its `tool_input`, `approval`, `tool_progress` and `widget` come between the two.
 * 5. A `tool_use` without `input` is followed by `tool_input`, unless the reply breaks off first.
 * 6. A tier-2 call runs only after its `approval` and an `approval_decided` that says `approved`. Input that does
 *    not fit the tool gets an `error` result, and no one is asked.
 * 7. Each `approval` has one `approval_decided`. After a rejection or a timeout, the result is `rejected` and the
 *    turn goes on. Cancelling the turn rejects the approval.
 * 8. `error` is followed by `end`, with the stop reason `error`.
 * 9. A sub-tau's events carry `sub` and `parent`, and come before the result of that `ask_sub` call.
 *    With `parallel_calls`, the events of several sub-taus interleave.
 * 10. A turn that ends with `max_tokens`, `limit_turns`, `limit_total_tokens`, `budget` or `interrupt` says why in a
 *     `notice`, after its last text. The app shows no other explanation.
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
 *   input, and their results. Only a summary may take their place, when the context is full.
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
@JsonSchema.jsonSchema
@JsonSchema.oneOf
@discriminated(#{ envelope: "none", discriminatorPropertyName: "type" })
union TurnEvent {
  turn: TurnStartEvent,
  text: TextEvent,
  reasoning: ReasoningEvent,
  tool_use: ToolUseEvent,
  tool_input: ToolInputEvent,
  approval: ApprovalEvent,
  approval_decided: ApprovalDecidedEvent,
  tool_progress: ToolProgressEvent,
  widget: WidgetEvent,
  tool_result: ToolResultEvent,
  throttled: ThrottledEvent,
  notice: NoticeEvent,
  steer: SteerEvent,
  guard: GuardEvent,
  error: ErrorEvent,
  end: EndEvent,
}
