import { codeOf, messageOf } from '../failure.ts';
import type { Listener } from './addresses.ts';

/** Why the hub cannot listen there, and what to do. */
export function explainListening(
  error: unknown,
  { address, port }: Listener,
  configPath: string,
): { cause: string; fix: string } {
  const otherPort = `another port with --port N, or with port in [component.web] of ${configPath}.`;
  switch (codeOf(error)) {
    case 'EADDRINUSE':
      return {
        cause: `Port ${port} on ${address} is in use by another program.`,
        fix: `Stop that program, or choose ${otherPort}`,
      };
    case 'EACCES':
      return { cause: `This user may not listen on port ${port}.`, fix: `Choose ${otherPort}` };
    case 'EADDRNOTAVAIL':
      return {
        cause: `This machine has no address ${address}.`,
        fix: 'Start Tailscale, or change bind in [component.web].',
      };
    default:
      return {
        cause: `The hub cannot listen: ${messageOf(error)}.`,
        fix: 'Check bind and port in [component.web].',
      };
  }
}
