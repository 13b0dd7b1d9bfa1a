import { generateKeyPairSync, hash, type KeyObject, randomBytes, sign } from 'node:crypto';
import { type CBORType, encodeCBOR } from '@levischuck/tiny-cbor';
import type { PasskeyAnswer } from '../../generated/types.ts';

const USER_PRESENT = 0x01;
const USER_VERIFIED = 0x04;
const HAS_CREDENTIAL = 0x40;

/** Where the browser is, and whether the owner gave a PIN or a fingerprint. */
export interface Ceremony {
  origin: string;
  verified?: boolean;
}

/** A browser with one P-256 passkey. Its counter stays 0, as that of a synced passkey does, so it stops no replay. */
export class Authenticator {
  readonly #id: Buffer;
  readonly #privateKey: KeyObject;

  constructor(
    id = randomBytes(16),
    privateKey = generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey,
  ) {
    this.#id = id;
    this.#privateKey = privateKey;
  }

  /** The answer to `credentials.create`. */
  create(options: Record<string, unknown>, ceremony: Ceremony): PasskeyAnswer {
    const noModelId = Buffer.alloc(16);
    const credential = [noModelId, Buffer.of(0, this.#id.length), this.#id, coseKeyOf(this.#privateKey)];
    const attestation = new Map<string, CBORType>([
      ['fmt', 'none'],
      ['attStmt', new Map<string, CBORType>()],
      ['authData', Buffer.concat([authenticatorData(ceremony, HAS_CREDENTIAL), ...credential])],
    ]);
    return this.#answer({
      clientDataJSON: clientData('webauthn.create', options, ceremony),
      attestationObject: Buffer.from(encodeCBOR(attestation)),
    });
  }

  /** The answer to `credentials.get`. */
  get(options: Record<string, unknown>, ceremony: Ceremony): PasskeyAnswer {
    const clientDataJSON = clientData('webauthn.get', options, ceremony);
    const data = authenticatorData(ceremony);
    const signed = Buffer.concat([data, hash('sha256', clientDataJSON, 'buffer')]);
    const signature = sign('sha256', signed, this.#privateKey);
    return this.#answer({ clientDataJSON, authenticatorData: data, signature });
  }

  #answer(fields: Record<string, Buffer>): PasskeyAnswer {
    const id = this.#id.toString('base64url');
    const response = Object.fromEntries(
      Object.entries(fields).map(([name, bytes]) => [name, bytes.toString('base64url')]),
    );
    return { id, rawId: id, type: 'public-key', response, clientExtensionResults: {} };
  }
}

function clientData(type: string, { challenge }: Record<string, unknown>, { origin }: Ceremony): Buffer {
  return Buffer.from(JSON.stringify({ type, challenge, origin }));
}

function authenticatorData({ origin, verified = true }: Ceremony, flags = 0): Buffer {
  return Buffer.concat([
    hash('sha256', new URL(origin).hostname, 'buffer'),
    Buffer.of(flags | USER_PRESENT | (verified ? USER_VERIFIED : 0)),
    Buffer.alloc(4),
  ]);
}

/** The public half, with the numbers that RFC 9053 gives its fields. */
function coseKeyOf(key: KeyObject): Uint8Array {
  const { x = '', y = '' } = key.export({ format: 'jwk' });
  return encodeCBOR(
    new Map<number, CBORType>([
      [1, 2], // kty: EC2
      [3, -7], // alg: ES256
      [-1, 1], // crv: P-256
      [-2, Buffer.from(x, 'base64url')],
      [-3, Buffer.from(y, 'base64url')],
    ]),
  );
}
