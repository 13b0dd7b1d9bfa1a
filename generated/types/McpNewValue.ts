// Generated from spec/ by `npm run generate`. Do not edit.
/**
 * The input of the form-only tool `set_mcp_variable`. It holds no secret.
 */
export interface McpNewValue {
  /**
   * The variable's name in `.env`.
   */
  variable: string;
  /**
   * Names the value, which waits in the hub's memory until the answer.
   */
  ticket: string;
}
