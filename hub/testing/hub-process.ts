import { type Browsers, browsersOf } from './browsers.ts';
import { createScratch, type Scratch, type ScratchOptions } from './scratch.ts';

export interface HubProcess
  extends Browsers, Pick<Scratch, 'home' | 'dataDir' | 'deadEndUrl' | 'tau' | 'launch'> {
  /** Such as `http://127.0.0.1:41234`. */
  url: string;
  pid(): number;
  /** All that the hub has printed, over every restart. */
  output(): string;
  /** Resolves once the current process has printed a match. */
  waitFor(pattern: RegExp): Promise<RegExpExecArray>;
  /** Sends a signal, and resolves with the exit code. */
  signal(name: NodeJS.Signals): Promise<number | null>;
  kill9(): Promise<void>;
  /** On the same port and folders. A hub that still runs gets SIGTERM first. */
  restart(): Promise<void>;
  /** Ends the hub and deletes its folders. */
  stop(): Promise<void>;
}

/** Runs `tau hub run` in fresh folders, with an empty environment, on a free port. */
export async function startHub(options: ScratchOptions = {}): Promise<HubProcess> {
  const scratch = await createScratch(options);
  const { home, dataDir, deadEndUrl, tau } = scratch;
  const runs = [];

  async function run(port: string): Promise<string> {
    runs.push(scratch.launchTau('hub', 'run', '--port', port));
    const [, url] = await runs.at(-1).waitFor(/^tau is running[^]*?(http:\/\/[^\s/]+)[\s/]/m);
    return url;
  }

  async function signal(name: NodeJS.Signals): Promise<number | null> {
    runs.at(-1).child.kill(name);
    return (await runs.at(-1).ended).code;
  }

  const url = await run('0').catch(async (error) => {
    await scratch.remove();
    throw error;
  });

  return {
    url,
    home,
    dataDir,
    deadEndUrl,
    tau,
    launch: scratch.launch,
    ...browsersOf(url, dataDir),
    pid: () => runs.at(-1).child.pid,
    output: () => runs.map(({ output }) => output()).join(''),
    waitFor: (pattern) => runs.at(-1).waitFor(pattern),
    signal,
    async kill9() {
      await signal('SIGKILL');
    },
    async restart() {
      await signal('SIGTERM');
      await run(new URL(url).port);
    },
    stop: () => scratch.remove(),
  };
}
