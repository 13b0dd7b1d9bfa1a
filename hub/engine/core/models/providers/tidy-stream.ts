import { isObject, parseJson } from '../../util/json.ts';
import { joinDeltas, type PlainDelta } from './join-deltas.ts';

interface Chunk {
  choices?: ({ delta?: Record<string, unknown>; finish_reason?: unknown } | null)[];
  usage?: unknown;
  error?: unknown;
}

interface Fragment {
  index?: unknown;
  id?: unknown;
  function?: { name?: string; arguments?: string } | null;
}

const TEXT_FIELDS = ['content', 'reasoning_content', 'reasoning'];

// Inside a JSON string a quote is escaped, so these match keys only.
const FINISHED = /"finish_reason"\s*:\s*"/;
const EMPTY_FINISH = /"finish_reason"\s*:\s*""/g;
const OBJECT_ARGUMENTS = /"arguments"\s*:\s*\{/;
const STOP = JSON.stringify({ choices: [{ delta: {}, finish_reason: 'stop' }] });

/**
 * Repairs the streams of servers that are only nearly OpenAI-compatible. The SDK would treat each deviation as a broken
 * stream, and the whole reply would be discarded and paid for again.
 */
export function tidyStream(response: Response): Response {
  let finished = false;
  const continueCall = emptyCallContinuer();
  return joinDeltas(response, {
    plainDelta,
    mend(data) {
      if (data === '[DONE]') return finished ? [data] : [STOP, data];
      const tidy = tidyChunk(data).replace(EMPTY_FINISH, '"finish_reason":null');
      finished ||= FINISHED.test(tidy);
      return [continueCall(tidy)];
    },
  });
}

/** After `{}`, the SDK takes a fragment that names the same call again for a second call, and both would run. */
function emptyCallContinuer(): (data: string) => string {
  const emptyCalls = new Map<unknown, { id: unknown; name: string }>();
  return (data) => {
    if (!data.includes('"tool_calls"')) return data;
    const chunk = parseJson(data) as Chunk | undefined;
    const fragments = [chunk?.choices?.[0]?.delta?.tool_calls].flat().filter(isObject) as Fragment[];
    let isChanged = false;
    for (const { index, id, function: call } of fragments) {
      const empty = emptyCalls.get(index);
      if (empty && call?.name === empty.name && (!id || id === empty.id)) {
        delete call.name;
        isChanged = true;
      }
      const isEmpty = /^\s*\{\s*\}\s*$/.test(call?.arguments ?? '');
      if (isEmpty && call?.name) emptyCalls.set(index, { id, name: call.name });
      else if (!isEmpty && call?.arguments) emptyCalls.delete(index);
    }
    return isChanged ? JSON.stringify(chunk) : data;
  };
}

function plainDelta(event: unknown): PlainDelta | undefined {
  const { choices, usage, error } = (event ?? {}) as Chunk;
  const choice = choices?.length === 1 ? choices[0] : undefined;
  const holder = choice?.delta;
  if (!holder || usage || error || typeof choice.finish_reason === 'string') return undefined;
  const [field, another] = Object.keys(holder).filter((key) => key !== 'role' && holder[key] !== null);
  return field && !another && TEXT_FIELDS.includes(field) ? { kind: field, holder, field } : undefined;
}

function tidyChunk(data: string): string {
  if (data.includes('"choices"') && !OBJECT_ARGUMENTS.test(data)) return data;
  const chunk = parseJson(data);
  if (typeof chunk !== 'object' || chunk === null || 'error' in chunk) return data;
  return JSON.stringify('usage' in chunk ? { choices: [], ...chunk } : chunk, (key, value: unknown) =>
    key === 'arguments' && typeof value === 'object' && value !== null ? JSON.stringify(value) : value,
  );
}
