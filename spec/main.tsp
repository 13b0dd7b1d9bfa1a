import "@typespec/http";
import "@typespec/openapi";
import "@typespec/openapi3";
import "@typespec/json-schema";
import "./problems.tsp";
import "./calls.tsp";
import "./events.tsp";
import "./history.tsp";
import "./account.tsp";
import "./activity.tsp";
import "./allowances.tsp";
import "./approvals.tsp";
import "./archive.tsp";
import "./branches.tsp";
import "./call-details.tsp";
import "./capabilities.tsp";
import "./browsers.tsp";
import "./components.tsp";
import "./devices.tsp";
import "./event-triggers.tsp";
import "./files.tsp";
import "./attachments.tsp";
import "./guard.tsp";
import "./home-assistant.tsp";
import "./hostnames.tsp";
import "./inbox.tsp";
import "./live.tsp";
import "./memory.tsp";
import "./mcp.tsp";
import "./mcp-sign-in.tsp";
import "./models.tsp";
import "./network.tsp";
import "./pairing.tsp";
import "./persona.tsp";
import "./projects.tsp";
import "./push.tsp";
import "./routines.tsp";
import "./schedules.tsp";
import "./sessions.tsp";
import "./search.tsp";
import "./setup.tsp";
import "./shell.tsp";
import "./sign-in.tsp";
import "./skills.tsp";
import "./spending.tsp";
import "./tasks.tsp";
import "./telegram.tsp";
import "./tokens.tsp";
import "./toolbox.tsp";
import "./triggers.tsp";
import "./turns.tsp";
import "./queue.tsp";
import "./public.tsp";
import "./visitors.tsp";
import "./voice.tsp";
import "./web-search.tsp";
import "./week.tsp";
import "./widgets.tsp";
import "./written-tools.tsp";
import "./config.tsp";
import "./model-config.tsp";
import "./component-config.tsp";
import "./conformance.tsp";
import "./host.tsp";
import "./subs.tsp";
import "./tools.tsp";

using Http;

/**
 * The API between tau's app and a backend. Wire names are snake_case, and times are ISO 8601 unless a
 * field says otherwise. A JSON body is at most 1 MB (1,048,576 bytes), nested at most 64 deep.
 * An operation marked `x-tau-requires` answers 404 on a backend whose capabilities lack that page or feature.
 * On a backend with `tokens`, a script sends `Authorization: Bearer TOKEN` in place of a cookie and an Origin. That opens
 * only the operations whose `x-tau-scopes` lists one of the token's scopes. Any other answers 403.
 * A path that takes other methods answers 405 `wrong_method`.
 *
 * No request causes these failures, so the operations do not list them. Each is a `Problem` whose `detail` says more.
 *
 * - 500 `internal`: a fault in the backend.
 * - 503 `bad_settings`, `unreadable_data` or `no_access_keys`: it cannot use its settings, read the account's data,
 *   or get Cloudflare Access's keys.
 * - 507 `storage_failed`: its storage is full, read-only or damaged.
 *
 * ## Access
 *
 * These checks hold for every route, optional ones too. They come in this order, before the path's ids or the body are read.
 * A request that fails one changes nothing. Only a valid token takes the place of the last two.
 *
 * 1. A `Host` that is not one of the backend's names gets 421.
 * 2. A request other than a GET gets 403, unless its `Origin` has the app's scheme, host and port. No other site may read an answer.
 * 3. A request without a valid cookie gets 401, unless its route needs no cookie.
 *
 * A backend also lets its owner in:
 *
 * - It has the feature `pairing` or `accounts`, and the cookie that it gives is HttpOnly and SameSite=Strict.
 * - A pairing code works once. After ten wrong codes in a minute, every code gets 429.
 * - It serves the app's files, and no others, without a cookie: at `/`, or with `accounts` at `/app/`. With `pairing`, `/pair` is `index.html` too.
 * - It sends each of those files with its page headers, which keep a widget in its sandbox.
 */
@service(#{ title: "tau" })
@OpenAPI.info(#{ version: "1" })
@route("/api")
@useAuth(DeviceCookie | SessionCookie)
namespace Tau;

/**
 * The key that pairing gave. The app's requests carry a `Tau-Proof` header, which a backend may ignore. tau's own encrypt the key
 * with its value. That cookie works only with the same header, or for a file with the value's second half as `?proof=`.
 */
model DeviceCookie is ApiKeyAuth<ApiKeyLocation.cookie, "tau_device">;

/** The key that signing in gave to this browser, on a backend with `accounts`. It takes `Tau-Proof` in the same way. */
model SessionCookie is ApiKeyAuth<ApiKeyLocation.cookie, "tau_session">;

alias Paged = {
  /** The `next_cursor` of the previous page. */
  @query cursor?: string;
};

const exampleTime = utcDateTime.fromISO("2026-12-25T09:00:00Z");
