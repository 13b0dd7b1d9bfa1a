using Http;

namespace Tau;

/** A part of the hub that can be switched off. */
model ComponentStatus {
  /** Its name in `[components]`. */
  name: string;

  /** What it is for. */
  about: string;

  /** Whether it works now. */
  state: "on" | "off" | "failed";

  /** Why it is off or failed. */
  reason?: string;

  /** The tools that it offers now. */
  tools: string[];

  /** Its tools that are switched off in `[components]`. */
  disabled_tools: string[];
}

/** Every component that the hub has. */
model ComponentList {
  /** In a fixed order. */
  components: ComponentStatus[];
}

/** Lists the components, and says why one is off or failed. */
@route("/components")
@tag("control")
@summary("List components")
@OpenAPI.extension("x-tau-requires", "control")
@opExample(#{
  returnType: #{
    components: #[
      #{ name: "clock", about: "Tells the time", state: "on", tools: #["current_time"], disabled_tools: #[] }
    ],
  },
})
@get
op componentList(): ComponentList | NotFound | FrontDoor;
