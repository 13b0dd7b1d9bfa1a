// Backends import the engine only from here and from each feature's `index.ts`.

export { PERSONA_DOCUMENT, PROFILE_DOCUMENT } from './core/context/prompt.ts';
export {
  applyMigrations,
  formatOf,
  type Ledger,
  type Migration,
  needsUpgrade,
  NewerFormat,
} from './core/db/apply-migrations.ts';
export { explainStorage } from './core/db/fault.ts';
export { scrubAll } from './core/db/leftovers.ts';
export { ENGINE_LEDGER, migrate } from './core/db/migrations.ts';
export { oneRow } from './core/db/rows.ts';
export { createEngine, type Engine } from './core/engine/engine.ts';
export {
  type Capability,
  type Core,
  type Feature,
  type FeatureParts,
  given,
  scrubsOf,
} from './core/engine/feature.ts';
export { Grants, type Permission } from './core/engine/grants.ts';
export { BAD_CURSOR } from './core/engine/session-routes.ts';
export { stopGuarded } from './core/engine/stop-guarded.ts';
export { turnHandlers } from './core/engine/turn-routes.ts';
export { keepAllowancesFor } from './core/gate/allowances.ts';
export { findPendingApproval, pendingApprovals } from './core/gate/approvals.ts';
export { approvalOrRefusal, causeOf } from './core/gate/forms.ts';
export type { GuardVerdict } from './core/gate/guard.ts';
export { MAX_SAVED_FILES, maxSavedBytes } from './core/gate/saved-files.ts';
export { isPlainWord, isSecretName, secretHiderSync } from './core/gate/secrets.ts';
export {
  defineTool,
  type SavedFile,
  type Tool,
  type ToolContext,
  type ToolOutput,
  SignInNeeded,
  UnknownOutcome,
} from './core/gate/tool.ts';
export { foldTurn } from './core/log/events.ts';
export { choiceStrings, couldBeKey } from './core/models/choice.ts';
export { isLocal, PROVIDER_FACTS, resolveEndpoint, urlAt } from './core/models/providers/endpoint.ts';
export type { Endpoint } from './core/models/providers/model.ts';
export { findPrice, isFree, listedPrice } from './core/models/prices.ts';
export { keyHeaders, listedIds, type ServedModel } from './core/models/providers/list.ts';
export { providerConfigs, sourceName, sourcesOf } from './core/models/sources.ts';
export { ROLES } from './core/models/roles.ts';
export { hasCalledModel, spentUsd } from './core/models/spend.ts';
export { tryModel } from './core/models/try-model.ts';
export { type Caller, DEFAULT_GUARD } from './core/sessions/caller.ts';
export { type ChatFile, chatFiles } from './core/sessions/chat-files.ts';
export { MAX_IMAGE_BYTES } from './core/sessions/file-kinds.ts';
export { removeUpload } from './core/sessions/files.ts';
export { describePlace } from './core/sessions/place.ts';
export { findSession, sessionExists } from './core/sessions/sessions.ts';
export { findTurn, findTurnByIdempotencyKey, runningTurnKeys, runningTurns } from './core/sessions/turns.ts';
export { DAY_MS, knownZone } from './core/util/calendar.ts';
export { hashOf } from './core/util/hash.ts';
export { isListedHost, parseHostRule, portOf, hostnameOf } from './core/util/hosts.ts';
export { newId } from './core/util/ids.ts';
export { fieldsOf, isObject, parseJson, valueAt } from './core/util/json.ts';
export { toml } from './core/util/libraries.cjs';
export { dollars, oneLine, searchable, startOf, withLineFeeds } from './core/util/text.ts';
export { describeTime, isoTime, localTime } from './core/util/time.ts';
export { sleep, type Sleeper, waitFor } from './core/util/waiting.ts';
export { KeyCookie } from './core/web/key-cookie.ts';
export { FOREIGN_ORIGIN, isForeignWrite } from './core/web/origin.ts';
export type * from './ports.ts';
