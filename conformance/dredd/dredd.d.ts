/** The part of Dredd's JavaScript API that is used here. Dredd ships no types. */
declare module 'dredd' {
  export interface Transaction {
    port: string;
    fullPath: string;
    request: { method: string; headers: Record<string, string>; body: string; bodyEncoding?: 'base64' };
    expected: { statusCode: string; headers: Record<string, string>; body?: string; bodySchema?: string };
    real?: {
      statusCode: number;
      headers: Record<string, string>;
      body?: string;
      bodyEncoding?: BufferEncoding;
    };
    /** Dredd's own verdict. It is missing if the request failed. */
    test?: { valid?: boolean; message: string };
    skip: boolean;
    fail?: string | boolean;
  }

  type Hook = (transaction: Transaction, done: () => void) => void;

  export interface Hooks {
    configuration: Configuration;
    beforeAll(hook: (transactions: Transaction[], done: () => void) => void): void;
    beforeEach(hook: Hook): void;
    afterEach(hook: Hook): void;
  }

  export interface Configuration {
    endpoint: string;
    apiDescriptions: string[];
    hookfiles: string[];
    loglevel: 'silent';
    http: { timeout: number };
    custom: { addHooks(hooks: Hooks): void };
  }

  export default class Dredd {
    constructor(configuration: Configuration);
    configuration: {
      emitter: { on(event: 'start', listener: (descriptions: unknown[], done: () => void) => void): void };
    };
    run(done: (error?: Error | null) => void): void;
  }
}
