/** What a service manager is to run. */
export interface Launch {
  command: string[];
  env: Record<string, string>;
}

/** One system's way to keep a user's program running. */
export interface ServiceManager {
  /** Where its file goes. */
  path: string;
  /** What starting it leaves behind, besides the file. */
  links: string[];
  render(launch: Launch): string;
  /** Whether a file that `render` wrote runs this command with these variables, whatever others it sets. */
  runs(text: string, launch: Launch): boolean;
  /** Shell commands for the owner. `start` also restarts it, with the file as it is now. */
  start: string[];
  unload: string[];
  /** When it runs, once it is started. */
  lifetime: string;
  /** The commands that are still needed for that, as far as files show it. */
  missingSteps(): string[];
}

/** Tells tau's own file from one that the owner wrote. */
export const MARK = 'Written by tau hub install, which replaces it when run again.';
