namespace Tau;

/** An `http` or `https` address. */
@pattern("^https?://\\S+$")
scalar HttpUrl extends string;

/** The name of an environment variable. */
@pattern("^[A-Za-z_][A-Za-z0-9_]*$")
scalar VariableName extends string;

/** The hub's settings: `tau.toml` in `TAU_HOME`. Every table is optional, and an unknown key is an error. */
@JsonSchema.jsonSchema
@example(#{
  models: #{
    roles: #{ brain: #{ provider: "anthropic", model_id: "claude-sonnet-5-5", budget: #{ usd: 15 } } },
  },
  component: #{ sim: #{ enabled: true } },
})
model Config {
  /** The version of this format. */
  version?: 1;

  /** The app. */
  ui?: UiConfig;

  /** Models, their budgets and their prices. */
  models?: ModelsConfig;

  /** Limits of a turn. */
  agent?: AgentConfig;

  /** What is switched off. */
  components?: ComponentsConfig;

  /** The settings of each component. */
  component?: ComponentTables;
}

/** `[ui]` */
model UiConfig {
  /** The language of the app and of the hub's notices. */
  language?: Language = "en";
}

/** `[agent]` */
model AgentConfig {
  /** The most model calls in one turn. */
  @minValue(1)
  max_turns?: int32 = 24;

  /** The most tokens, in and out, that one turn may use on a remote model with no known price. */
  @minValue(1)
  max_unpriced_tokens?: int32 = 400000;

  /** How long a provider may stay silent before its call counts as failed. */
  @minValue(1)
  @maxValue(86400)
  stall_seconds?: int32 = 300;
}
