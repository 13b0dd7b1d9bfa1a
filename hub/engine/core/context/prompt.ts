import type { Documents, Ports } from '../../ports.ts';
import type { Gate } from '../gate/gate.ts';
import { specOf, type Tool } from '../gate/tool.ts';
import type { Model } from '../models/known-models.ts';
import type { Endpoint, Prefix } from '../models/providers/model.ts';
import type { ChatFile } from '../sessions/chat-files.ts';
import type { StoredMessage } from '../sessions/messages.ts';
import type { ToolCallPart } from '../sessions/parts.ts';
import { isTemporary } from '../sessions/sessions.ts';
import type { Frame, RunningTurn } from '../sessions/turn-state.ts';
import type { OpenDocument } from './documents-in-view.ts';
import { readPrefix } from './prefixes.ts';
import { RULES } from './rules.ts';

export const PERSONA_DOCUMENT = 'persona/persona.md';
export const PROFILE_DOCUMENT = 'persona/user.md';

const DEFAULT_PERSONA =
  'You are tau, a private personal assistant. Be warm, direct and brief. Answer in the language that the owner writes in.';

const CHANNEL_RULES: Partial<Record<string, string>> = { cli: RULES.terminal, telegram: RULES.telegram };

export type WrittenCall = Pick<ToolCallPart, 'tool' | 'input'>;

/** Whom a prompt is for. */
export interface PromptSubject {
  session: string;
  /** The model's window. */
  windowTokens: number;
  /** The names of the tools that it is sent. */
  tools: string[];
}

/** A feature's part in the system prompt and the list of tools. */
export interface PromptHooks {
  /** Text for the end of tau's own prompt, taken at a turn's first call and after a summary. Sub-taus never get it. */
  prompt?(history: StoredMessage[], subject: PromptSubject): string | undefined;
  /** Given the tools that a frame may call, returns those whose definitions it is sent. It can still call the rest. */
  presentTools?(tools: Tool[]): Tool[];
  /** The call that a written one stands for, if it wraps another. It must depend on the call alone. */
  resolveCall?(call: WrittenCall): WrittenCall | undefined;
  /** The text of an attached file that is no image. Undefined if `signal` ended the wait for it. */
  openDocument?(source: ChatFile, signal: AbortSignal): Promise<OpenDocument | undefined>;
}

export interface PromptSources {
  ports: Ports;
  gate: Gate;
  features(): PromptHooks[];
}

/** A frame takes its prompt and tools at its first call, and keeps them to its end. */
export function promptOf(
  sources: PromptSources,
  turn: RunningTurn,
  frame: Frame,
  model?: Model,
): Omit<Prefix, 'endpoint'> & { endpoint?: Endpoint } {
  const { ports, gate } = sources;
  if (frame.prefix !== undefined) return readPrefix(ports.sql, frame.prefix);
  const { documents } = ports;
  const { sub } = frame;
  const { headless, caller } = turn.state;
  const mayRemember = !isTemporary(ports.sql, turn.session);
  const tools = gate
    .tools()
    .filter(() => model?.takesTools ?? true)
    .filter((tool) => !tool.formOnly && (!sub || (!tool.mainOnly && sub.tools.includes(tool.name))))
    .filter((tool) => !tool.remembers || mayRemember)
    .filter((tool) => tool.isOffered?.({ session: turn.session, model: model?.endpoint, caller }) ?? true)
    .filter((tool) => !headless || headless.tools.includes(tool.name))
    .filter((tool) => !tool.appOnly || (caller.channel !== 'cli' && !caller.token));
  const sent = presentedTools(sources, tools);
  const sentNames = new Set(sent.map(({ name }) => name));
  const deferred = tools.map(({ name }) => name).filter((name) => !sentNames.has(name));
  const instructions = new Set(sent.flatMap((tool) => tool.instructions ?? []));
  const isShown = frame.origin.parent === undefined;
  const system = [
    // A sub-tau is told nothing of the owner but what it is asked.
    sub ? sub.persona : ownPersona(documents),
    isShown && (CHANNEL_RULES[caller.channel] ?? (caller.token ? RULES.script : RULES.app)),
    RULES.outsideText,
    tools.length > 0 ? RULES.tools : RULES.noTools,
    tools.some((tool) => tool.tier === 2 || 'tierFor' in tool) && !headless && RULES.approvals,
    ...instructions,
  ]
    .filter(Boolean)
    .join('\n\n');
  return {
    system,
    tools: sent.map((tool) => specOf(tool, documents)),
    deferred: deferred.length > 0 ? deferred : undefined,
  };
}

/** The definitions that a model is sent if it may call `tools`. */
export function presentedTools(sources: PromptSources, tools: Tool[]): Tool[] {
  return sources.features().reduce((sent, feature) => feature.presentTools?.(sent) ?? sent, tools);
}

function ownPersona(documents: Documents): string {
  const persona = readProse(documents, PERSONA_DOCUMENT) || DEFAULT_PERSONA;
  const profile = readProse(documents, PROFILE_DOCUMENT);
  return [persona, profile && `About the owner:\n${profile}`].filter(Boolean).join('\n\n');
}

/** The same words give the same prefix, whichever editor saved them. */
function readProse(documents: Documents, name: string): string {
  return (documents.read(name) ?? '').replaceAll('\r\n', '\n').trim();
}
