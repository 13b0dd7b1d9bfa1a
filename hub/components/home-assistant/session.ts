import { Connection, type HaWebSocket } from 'home-assistant-js-websocket';
import { fieldsOf, parseJson } from '../../engine/index.ts';
import { SessionError } from './errors.ts';

const SIGN_IN_TIMEOUT_MS = 10_000;
const ANSWER_TIMEOUT_MS = 30_000;

/**
 * One signed-in WebSocket. It never reconnects, so nothing that was given to it can be sent on another: the library's
 * own reconnecting is cut off when the socket closes.
 */
export class Session {
  readonly #connection: Connection;
  readonly #closing = new AbortController();

  private constructor(socket: HaWebSocket, signal: AbortSignal) {
    const close = (): void => this.close();
    // Before the library's own listener, which would begin to reconnect.
    socket.addEventListener('close', close);
    signal.addEventListener('abort', close, { signal: this.closed });
    this.#connection = new Connection(socket, {
      setupRetry: 0,
      createSocket: () => Promise.reject(new SessionError('lost')),
    });
  }

  /** The library's sign-in cannot be aborted, and waits for ever on a server that is no Home Assistant. */
  static open(url: string, token: string, signal: AbortSignal): Promise<Session> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const socket = new WebSocket(`${url.replace(/^http/, 'ws')}/api/websocket`);
      const over = new AbortController();
      const until = { signal: over.signal };
      const timer = setTimeout(() => fail('unreachable'), SIGN_IN_TIMEOUT_MS);
      over.signal.addEventListener('abort', () => clearTimeout(timer));
      function fail(kind: SessionError['kind']): void {
        over.abort();
        socket.close();
        reject(new SessionError(kind));
      }
      function onMessage({ data }: MessageEvent): void {
        const { type } = fieldsOf(parseJson(String(data)));
        if (type === 'auth_required') socket.send(JSON.stringify({ type: 'auth', access_token: token }));
        else if (type !== 'auth_ok') fail(type === 'auth_invalid' ? 'refused' : 'unreachable');
        else {
          over.abort();
          resolve(new Session(socket as HaWebSocket, signal));
        }
      }
      socket.addEventListener('message', onMessage, until);
      for (const type of ['error', 'close']) socket.addEventListener(type, () => fail('unreachable'), until);
      signal.addEventListener('abort', () => fail('unreachable'), until);
    });
  }

  get closed(): AbortSignal {
    return this.#closing.signal;
  }

  /** Sends a command once. With `lost`, it may or may not have been carried out. */
  ask<Result>(type: string, fields: object = {}): Promise<Result> {
    return this.#answer(this.#connection.sendMessagePromise<Result>({ type, ...fields }));
  }

  async subscribe(event: string, listener: (data: never) => void): Promise<void> {
    const onEvent = ({ data }: { data: never }): void => {
      if (!this.closed.aborted) listener(data);
    };
    await this.#answer(this.#connection.subscribeEvents(onEvent, event));
  }

  close(): void {
    this.#closing.abort();
    this.#connection.close();
  }

  /** A socket whose other end is gone may never close, so this does not wait for that. */
  #answer<Result>(answer: Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      const lose = (): void => reject(new SessionError('lost'));
      const timer = setTimeout(lose, ANSWER_TIMEOUT_MS).unref();
      this.closed.addEventListener('abort', lose);
      void answer
        .then(resolve, (error: unknown) => {
          // Home Assistant's own errors have a code in words. The library's have a number.
          const { code, message } = fieldsOf(error);
          if (typeof code !== 'string') lose();
          else reject(new SessionError('failed', typeof message === 'string' ? message : code));
        })
        .finally(() => {
          clearTimeout(timer);
          this.closed.removeEventListener('abort', lose);
        });
    });
  }
}
