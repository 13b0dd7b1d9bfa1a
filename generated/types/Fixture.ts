// Generated from spec/ by `npm run generate`. Do not edit.
/**
 * The settings that the conformance runner asks of a backend, as JSON in `TAU_FIXTURE`. The launch
 * command turns them into the backend's ordinary settings.
 */
export interface Fixture {
  /**
   * The wire format to speak at `TAU_MODEL_URL`: OpenAI's Chat Completions or Anthropic's Messages. The model
   * is as strict as the strictest real server: requests stream, roles alternate, every call has its result,
   * and no field is unknown.
   */
  format: "openai" | "anthropic";
  /**
   * The model of every role.
   */
  model_id: string;
  /**
   * The only key that the model accepts.
   */
  key: string;
  price: FixturePrice;
  /**
   * The most that all model calls together may cost, in US dollars. A backend may count anew each calendar month.
   */
  budget_usd: number;
  /**
   * The most model calls in one turn.
   */
  max_turns: number;
  /**
   * How long an approval waits before no answer becomes a refusal.
   */
  approval_timeout_seconds: number;
  /**
   * The names of the simulated lamps, which start off. Each has the id `sim:lamp:NAME`. A backend without the `devices`
   * page ignores them.
   */
  lamps: string[];
}
/**
 * US dollars for a million tokens.
 */
export interface FixturePrice {
  /**
   * Tokens sent to the model.
   */
  input: number;
  /**
   * Tokens that the model wrote.
   */
  output: number;
}
