/** How the owner calls this program, for the commands that it suggests. */
export const TAU = ['start', 'tau'].includes(process.env.npm_lifecycle_event ?? '')
  ? 'npm run tau --'
  : 'tau';
