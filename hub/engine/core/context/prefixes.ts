import type { Sql } from '../../ports.ts';
import { column, oneRow, oneValue } from '../db/rows.ts';
import type { Endpoint, Prefix } from '../models/providers/model.ts';
import { sha256Hex } from '../util/hash.ts';

/** 13 hex digits fit exactly in a JavaScript number. */
const ID_HEX_DIGITS = 13;

/** One turn after another has the same prefix, and the first token waits for its hash. */
let lastHashed: { body: string; id: number } | undefined;
/** A call's prefix is looked up when the call is planned, and again when it is stored. */
const bodies = new WeakMap<Prefix, string>();

export function readPrefix(sql: Sql, id: number): Prefix {
  return JSON.parse(
    oneRow<{ body: string }>(sql, 'SELECT body FROM prefixes WHERE id = ?', id).body,
  ) as Prefix;
}

/** The id that a prefix has, or will have once it is stored. Equal prefixes get the same one. */
export function prefixIdOf(sql: Sql, prefix: Prefix): number {
  const body = bodyOf(prefix);
  return storedId(sql, body) ?? hashedId(body);
}

/**
 * A prompt holds the owner's facts, so its row goes when a turn ends and no running frame names it: save the frame in
 * the same transaction. Replies keep only the id, which is a hash.
 */
export function storePrefix(sql: Sql, prefix: Prefix): number {
  const body = bodyOf(prefix);
  return (
    storedId(sql, body) ??
    oneValue(sql, 'INSERT INTO prefixes (id, body) VALUES (?, ?) RETURNING id', hashedId(body), body)
  );
}

function bodyOf(prefix: Prefix): string {
  const { system, tools, deferred, endpoint, droppedFiles, fittedToTokens } = prefix;
  const body =
    bodies.get(prefix) ?? JSON.stringify({ system, tools, deferred, endpoint, droppedFiles, fittedToTokens });
  bodies.set(prefix, body);
  return body;
}

function storedId(sql: Sql, body: string): number | undefined {
  return column<number>(sql, 'SELECT id FROM prefixes WHERE body = ?', body)[0];
}

function hashedId(body: string): number {
  if (lastHashed?.body !== body)
    lastHashed = { body, id: parseInt(sha256Hex(body).slice(0, ID_HEX_DIGITS), 16) };
  return lastHashed.id;
}

/**
 * A frame keeps its model too, when the owner picks another in the middle of it. The exception is a new
 * provider or address: the key that belonged to the old one may be gone, and the new key must not go there.
 */
export function keepEndpoint(pinned: Endpoint | undefined, configured: Endpoint): Endpoint {
  const fields = ['provider', 'baseUrl', 'keyName'] as const;
  return pinned && fields.every((field) => pinned[field] === configured[field]) ? pinned : configured;
}
