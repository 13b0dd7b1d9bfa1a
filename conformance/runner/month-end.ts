/** Longer than any case takes. */
const MARGIN_MS = 60_000;
/** A timer may fire a little early by another process's clock. */
const SLACK_MS = 1000;

/** Budgets begin afresh each month, here or in UTC. In a month's last minute, this is the wait for the next. */
export function waitForMonthMs(nowMs: number): number {
  const now = new Date(nowMs);
  const ends = [
    new Date(now.getFullYear(), now.getMonth() + 1).getTime(),
    Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + 1),
  ];
  const leftMs = Math.min(...ends) - nowMs;
  return leftMs <= MARGIN_MS ? leftMs + SLACK_MS : 0;
}
