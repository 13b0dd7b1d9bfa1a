/** How the owner called this program, going by what npm leaves in the environment. */
export function ownName({
  npm_lifecycle_event: script,
  npm_package_name: project,
}: NodeJS.ProcessEnv): string {
  // Without -s, npm writes its own lines to standard output.
  if (project === 'tau' && (script === 'start' || script === 'tau')) return 'npm run -s tau --';
  return script === 'npx' ? 'npx tau' : 'tau';
}

/** For the commands that tau suggests. */
export const TAU = ownName(process.env);
