namespace Tau;

/**
 * The settings that the conformance runner asks of a backend, as JSON in `TAU_FIXTURE`. The launch
 * command turns them into the backend's ordinary settings.
 */
@JsonSchema.jsonSchema
model Fixture {
  /**
   * The wire format to speak at `TAU_MODEL_URL`: OpenAI's Chat Completions or Anthropic's Messages. The model
   * is as strict as the strictest real server: requests stream, roles alternate, every call has its result,
   * and no field is unknown.
   */
  format: "openai" | "anthropic";

  /** The model of every role. */
  model_id: string;

  /** The only key that the model accepts. */
  key: string;

  /** What the model costs. */
  price: FixturePrice;

  /** The most that all model calls together may cost, in US dollars. A backend may count anew each calendar month. */
  @minValue(0)
  budget_usd: float64;

  /** The most model calls in one turn. */
  @minValue(1)
  max_turns: int32;

  /** How long an approval waits before no answer becomes a refusal. */
  @minValue(1)
  approval_timeout_seconds: int32;

  /**
   * The names of the simulated lamps, which start off. Each has the id `sim:lamp:NAME`. A backend without the `devices`
   * page ignores them.
   */
  lamps: string[];
}

/** US dollars for a million tokens. */
model FixturePrice {
  /** Tokens sent to the model. */
  @minValue(0)
  input: float64;

  /** Tokens that the model wrote. */
  @minValue(0)
  output: float64;
}
