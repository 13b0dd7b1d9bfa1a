import { Validator } from '@cfworker/json-schema';
import type { Approval, Decision, ToolArguments, ToolResultEvent } from 'tau/types';
import { askOwner, decisions, raise } from './approvals.ts';
import type { ToolCall } from './model.ts';
import { type Action, type Tool, tools } from './tools.ts';
import type { Turn } from './turn.ts';

type Result = Pick<ToolResultEvent, 'status' | 'summary' | 'approval' | 'duration_ms'>;

const MAX_CALLS = 64;
const REFUSALS = {
  rejected: 'The owner rejected this call, so nothing was done.',
  timeout: 'The owner did not answer in time, so nothing was done.',
  stopped: 'The turn ended before this call ran, so nothing was done.',
};

export function announce(turn: Turn, { id, name, input = {} }: ToolCall): void {
  if (turn.events.some((event) => event.type === 'tool_use' && event.id === id)) return;
  turn.emit({ type: 'tool_use', id, tool: name, tier: findTool(name)?.tier ?? null, input });
}

/** Every call that was announced gets exactly one result. `place` is its index in the reply. Returns what the model is told. */
export async function passGate(turn: Turn, call: ToolCall, place: number): Promise<string> {
  const earlier = turn.events
    .filter((event) => event.type === 'tool_result')
    .find(({ id }) => id === call.id);
  if (earlier) return earlier.summary;
  const result = await attempt(turn, call, place).catch((error: unknown): Result => ({
    status: 'error',
    summary: (error as Error).message,
    approval: null,
  }));
  turn.emit({ type: 'tool_result', id: call.id, tool: call.name, ...result });
  return result.summary;
}

async function attempt(turn: Turn, { id, name, input }: ToolCall, place: number): Promise<Result> {
  if (turn.stop.signal.aborted) return { status: 'rejected', summary: REFUSALS.stopped, approval: null };
  if (place >= MAX_CALLS) throw new Error(`One reply can make at most ${MAX_CALLS} calls.`);
  const tool = findTool(name);
  if (!tool) throw new Error(`There is no tool named ${name}.`);
  if (!input) throw new Error('The input is not a JSON object.');
  const action = prepare(tool, input);

  const approval =
    tool.tier === 2 ? await askOwner(turn, { id, tool: name, tier: 2, input, effect: action.effect }) : null;
  if (approval && approval !== 'approved')
    return { status: 'rejected', summary: REFUSALS[approval], approval };

  const startedAtMs = Date.now();
  const { text, widget } = action.run();
  if (widget) turn.emit({ type: 'widget', id, ...widget });
  return { status: 'ok', summary: text, approval, duration_ms: Date.now() - startedAtMs };
}

/** A tier-2 call that a page asks for, with no turn and no model. It has run by the time its approval is answered. */
export function askFromPage(tool: Tool, input: ToolArguments): Approval {
  const approval = raise({
    tool: tool.spec.name,
    tier: tool.tier,
    input,
    effect: prepare(tool, input).effect,
  });
  runIfApproved(approval);
  return approval;
}

export function runIfApproved({ request, tool, input }: Approval): void {
  decisions.once(request, (decision: Decision) => {
    if (decision === 'approved') findTool(tool)?.prepare(input).run();
  });
}

function prepare(tool: Tool, input: ToolArguments): Action {
  const fault = new Validator(tool.spec.inputSchema).validate(input).errors[0];
  if (fault) throw new Error(`The input is not valid. ${fault.error}`);
  return tool.prepare(input);
}

function findTool(name: string): Tool | undefined {
  return tools.find((tool) => tool.spec.name === name);
}
