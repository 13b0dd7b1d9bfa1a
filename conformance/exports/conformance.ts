export { type ModelServer, type ScriptedReply, startModelServer } from '../model/server.ts';
export { fixtures } from '../runner/fixtures.ts';
export { launchBackend, type LaunchedBackend } from '../runner/launch.ts';
export { formatText } from '../runner/report.ts';
export { type CaseResult, runConformance, type RunOptions } from '../runner/run.ts';
export type { Target } from '../runner/venue.ts';
