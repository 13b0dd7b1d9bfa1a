/** A warning is something to know of, in a tau that works. Whatever is wrong comes with its fix. */
export type Verdict =
  | { status: 'ok' | 'skipped'; detail: string; fix?: undefined }
  | { status: 'warning' | 'failed'; detail: string; fix: string };

export type Finding = Verdict & { check: string };

export const ok = (detail: string): Verdict => ({ status: 'ok', detail });
export const skipped = (detail: string): Verdict => ({ status: 'skipped', detail });
export const warning = (detail: string, fix: string): Verdict => ({ status: 'warning', detail, fix });
export const failed = (detail: string, fix: string): Verdict => ({ status: 'failed', detail, fix });
