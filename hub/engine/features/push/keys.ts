import { decodeBase64Url, encodeBase64Url } from 'hono/utils/encode';
import type { PushBackend } from './backend.ts';

/** Each in base64url. A backend stores them as one secret, with a dot between. */
export interface SigningKey {
  publicKey: string;
  privateKey: string;
}

export async function readSigningKey(backend: PushBackend): Promise<SigningKey | undefined> {
  const secret = await backend.readKey();
  if (secret === undefined) return undefined;
  const [, publicKey, privateKey] = /^([\w-]{87})\.([\w-]{43})$/.exec(secret) ?? [];
  if (!publicKey || !privateKey)
    throw new Error('TAU_PUSH_KEY is damaged. Delete it, and tau makes a new one.');
  return { publicKey, privateKey };
}

/** The public key, which is made if there is none. Calls must not overlap. */
export async function ensureSigningKey(backend: PushBackend): Promise<string> {
  const stored = await readSigningKey(backend);
  if (stored) return stored.publicKey;
  const algorithm = { name: 'ECDSA', namedCurve: 'P-256' };
  /* oxlint-disable typescript/no-unnecessary-type-assertion -- workerd's types give unions here */
  const pair = (await crypto.subtle.generateKey(algorithm, true, ['sign'])) as CryptoKeyPair;
  const point = (await crypto.subtle.exportKey('raw', pair.publicKey)) as ArrayBuffer;
  /* oxlint-enable typescript/no-unnecessary-type-assertion */
  const { d } = (await crypto.subtle.exportKey('jwk', pair.privateKey)) as { d: string };
  const publicKey = encodeBase64Url(point).replaceAll('=', '');
  await backend.saveKey(`${publicKey}.${d}`);
  return publicKey;
}

export async function isBrowserKey(p256dh: string): Promise<boolean> {
  const algorithm = { name: 'ECDH', namedCurve: 'P-256' };
  return crypto.subtle.importKey('raw', decodeBase64Url(p256dh), algorithm, false, []).then(
    () => true,
    () => false,
  );
}
