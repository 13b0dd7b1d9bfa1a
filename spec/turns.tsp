using Http;

namespace Tau;

/** The owner's message. */
model TurnRequest {
  /** The message. Without attachments, it holds more than white space. */
  @maxLength(200000)
  text: string;

  /**
   * The ids of unsent uploads, on a backend with the feature `attachments`: 20 MB and 100 pages together at most, or less if the backend's 413 says so.
   * If the model cannot read one, the answer is 400 `unreadable_attachment`, and nothing is stored or spent.
   */
  @maxItems(10)
  attachments?: string[];

  /** The session to go on with. Without it, a new one begins. */
  session?: string;

  /**
   * The sub-tau to talk to in a new session, on a backend with the page `subs`. It answers every message there, with
   * only its own persona, role and tools, and its events carry no `sub` or `parent`. The answer is 404 if there is
   * none of this name, and 409 once it is removed or broken.
   */
  `sub`?: string;

  /**
   * The project to begin a new session in, on a backend with the page `projects`. The answer is 404 if there is none
   * with this id, and 400 with `sub`, or if `session` names one that is not in it.
   */
  project?: string;

  ...ModelPick;

  /**
   * Makes a new session temporary, on a backend with the feature `temporary_chats`. It is in no list, search or export,
   * the model cannot change its memory from it, and it is erased a day after it began, if it is not deleted sooner.
   * The answer is 400 if `session` names one that is not temporary.
   */
  temporary?: boolean;
}

/** The turn's events, one on each line, until `end`. */
model TurnStream {
  @header contentType: "application/x-ndjson";
  @body body: TurnEvent;
}

/** A tool call of a finished turn. */
model ReplyCall {
  /** The tool's name. */
  tool: string;

  /** How it ended. A call that the owner refused, or did not answer in time, is `rejected`. */
  status: ToolStatus;

  /** The outcome, in a line for the owner. */
  summary: string;
}

/** A whole turn as one object. */
model TurnReply {
  /** The turn's id. */
  turn: string;

  /** The session to name in the next message. */
  session: string;

  /** All that tau wrote, in Markdown, without its reasoning and what sub-taus wrote. A turn that failed keeps what it had. */
  text: string;

  /** Why the turn ended: `end_turn` if the reply is whole. Left out if the caller lost access before the end. */
  stop_reason?: StopReason;

  /** Why the reply is not whole, in a sentence. Left out if it is. */
  error?: string;

  /** The turn's tool calls, in order. */
  calls: ReplyCall[];

  /** The files that its calls made. */
  files: FileRef[];

  /** The web pages that its calls found or read. */
  sources: WebSource[];

  /** What the turn used. */
  usage?: Usage;
}

model TurnAnswer {
  @header contentType: "application/json";
  @body body: TurnReply;
}

model TurnPath {
  /** The turn's id. */
  @path id: string;
}

model Idempotent {
  /** Any text that is new for each message. Sent again, it returns the same turn and starts no other. */
  @header("Idempotency-Key")
  @minLength(1)
  @maxLength(200)
  idempotencyKey?: string;
}

const exampleTurnStream = #{
  contentType: "application/x-ndjson",
  body: #{ v: 1, seq: 0, type: "turn", turn: "t_27be5d90c1f4a683", session: "s_91d7c0a4e35b68f2" },
};

@route("/turns")
@tag("turns")
interface Turns {
  /**
   * Stores the message, starts a turn and streams it. The model sees the session's earlier messages.
   * The turn goes on if the connection closes, and after a restart, which makes a cut-off model call again.
   * The answer is 409 while the session runs another turn, and 429 while too many turns run.
   * A device that the guard has locked gets `turn`, `guard`, `notice` and `end: locked`, and nothing is stored.
   * A locked token gets 423.
   *
   * On a backend with `tokens`, a request whose `Accept` prefers `application/json`, and does not list
   * `application/x-ndjson`, gets one `TurnReply` when the turn ends. It waits for approvals too. The status 200 is sent at once,
   * also for a turn that then fails, and a newline every 15 seconds keeps the connection open.
   */
  @summary("Send a message")
  @OpenAPI.operationId("turnCreate")
  @OpenAPI.extension(
    "x-tau-codes",
    #{
      `400`: #[
        "empty_message",
        "no_such_model",
        "not_temporary",
        "other_project",
        "other_sub",
        "sub_in_project",
        "unreadable_attachment"
      ],
      `404`: #["no_such_project", "no_such_session", "no_such_sub", "no_such_upload"],
      `409`: #["broken_file", "session_busy", "sub_gone", "subs_off"],
      `413`: #["attachments_too_large"],
      `429`: #["too_many_turns"],
    }
  )
  @opExample(#{ parameters: #{ body: #{ text: "Hello" } }, returnType: exampleTurnStream })
  @post
  create(
    ...Idempotent,

    /** The message. */
    @body body: TurnRequest,
  ): TurnStream | TurnAnswer | NotFound | Conflict | TooMany | BadBody | FrontDoor;

  /**
   * Replays a turn's events, then follows it until `end` and closes. Every reader gets the same event
   * under the same `seq`, but for the text of a deleted fact. It works as long as the session exists, across restarts.
   */
  @summary("Attach to a turn")
  @OpenAPI.operationId("turnAttach")
  @OpenAPI.extension("x-tau-codes", #{ `404`: #["no_such_turn"] })
  @opExample(#{ parameters: #{ id: "t_27be5d90c1f4a683" }, returnType: exampleTurnStream })
  @get
  attach(
    ...TurnPath,

    /** Sends only the events whose `seq` is greater than this. */
    @query
    @minValue(-1)
    after?: int32,
  ): TurnStream | NotFound | Invalid | FrontDoor;

  /**
   * Stops a turn, ends its request to the provider and keeps what it wrote. An approval that it waits for
   * is rejected. Cancelling a turn that has ended changes nothing.
   */
  @summary("Stop a turn")
  @OpenAPI.operationId("turnCancel")
  @OpenAPI.extension("x-tau-codes", #{ `404`: #["no_such_turn"] })
  @opExample(#{ parameters: #{ id: "t_27be5d90c1f4a683" } })
  @route("/{id}/cancel")
  @post
  cancel(...TurnPath): Done | NotFound | FrontDoor;

  /**
   * Starts a new turn that goes on where this one failed, with no new message and no action repeated.
   * The turn must be the last of its session, be no task's run, and have ended with `error`, `budget` or `interrupt`;
   * otherwise the answer is 409.
   */
  @summary("Retry a failed turn")
  @OpenAPI.operationId("turnRetry")
  @OpenAPI.extension("x-tau-requires", "retry")
  @OpenAPI.extension(
    "x-tau-codes",
    #{
      `404`: #["no_such_sub", "no_such_turn"],
      `409`: #["broken_file", "not_retryable", "session_busy", "sub_gone", "subs_off"],
      `429`: #["too_many_turns"],
    }
  )
  @opExample(#{ parameters: #{ id: "t_27be5d90c1f4a683" }, returnType: exampleTurnStream })
  @route("/{id}/retry")
  @post
  retry(...TurnPath, ...Idempotent):
    | TurnStream
    | NotFound
    | Conflict
    | TooMany
    | Invalid
    | TooLarge
    | FrontDoor;

  /**
   * Starts a new turn that goes on where this one reached a limit. The model keeps all that it wrote and each result,
   * and no call is made again for it. The turn must be the last of its session, be no task's run, and have ended
   * with `max_tokens` or `limit_turns`; otherwise the answer is 409.
   */
  @summary("Continue a turn")
  @OpenAPI.operationId("turnContinue")
  @OpenAPI.extension("x-tau-requires", "continue")
  @OpenAPI.extension(
    "x-tau-codes",
    #{
      `404`: #["no_such_sub", "no_such_turn"],
      `409`: #["broken_file", "not_continuable", "session_busy", "sub_gone", "subs_off"],
      `429`: #["too_many_turns"],
    }
  )
  @opExample(#{ parameters: #{ id: "t_27be5d90c1f4a683" }, returnType: exampleTurnStream })
  @route("/{id}/continue")
  @post
  continue(...TurnPath, ...Idempotent):
    | TurnStream
    | NotFound
    | Conflict
    | TooMany
    | Invalid
    | TooLarge
    | FrontDoor;
}
