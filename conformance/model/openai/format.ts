import { STATUS_CODES } from 'node:http';
import { demand, Refusal, type WireFormat } from '../format.ts';
import type { ModelServerOptions } from '../script.ts';
import { checkRequest, type OpenAiRequest } from './request.ts';
import { openAiWriter } from './writer.ts';

const ERROR_CODES: Record<number, string> = { 401: 'invalid_api_key', 429: 'rate_limit_exceeded' };

/** OpenAI's Chat Completions API, with the dialects of the servers that imitate it. */
export function openAiFormat(options: ModelServerOptions): WireFormat {
  const { reasoningField = 'reasoning_content' } = options;
  const reasoningByCall = new Map<string, string>();
  let calls = 0;

  function announce(scriptedId: string | undefined, reasoning: string): string {
    const id = scriptedId ?? `call_${++calls}`;
    reasoningByCall.set(id, reasoning);
    return id;
  }

  /** No client can know a server's rule before it is told, so being told is no violation. */
  function checkReasoning({ messages }: OpenAiRequest): void {
    const loopStart = messages.findLastIndex(({ role }) => role === 'user');
    for (const [index, message] of messages.entries()) {
      if (message.role !== 'assistant') continue;
      const refuse = (problem: string): Refusal =>
        new Refusal({ status: 400, message: `messages.${index}: ${problem}` });

      const sent = (['reasoning_content', 'reasoning'] as const).find((field) => field in message);
      if (options.reasoning === 'forbids' && sent) throw refuse(`property '${sent}' is unsupported`);
      if (options.reasoning !== 'requires' || reasoningField === 'think' || index < loopStart) continue;

      const returned = message[reasoningField];
      if (returned === undefined)
        throw refuse(`Missing \`${reasoningField}\` field in the assistant message`);
      const issued = reasoningByCall.get(message.tool_calls?.at(-1)?.id ?? '') ?? '';
      demand(returned === '' || returned.startsWith(issued), `messages.${index}: the reasoning was altered`);
    }
  }

  return {
    name: 'openai',
    keyOf: (headers) => /^Bearer (.*)$/.exec(headers.authorization ?? '')?.[1],
    // Some servers echo the whole key, so clients must cope with that.
    wrongKey: (key) => ({ status: 401, message: `Incorrect API key provided: ${key}.` }),
    unknownModel: (model) => ({
      status: 404,
      type: 'model_not_found',
      message: `The model \`${model}\` does not exist or you do not have access to it.`,
    }),
    errorBody: ({ status, message, type }) => ({
      error: {
        message: message ?? STATUS_CODES[status] ?? 'Overloaded',
        type: type ?? (status < 500 ? 'invalid_request_error' : 'server_error'),
        param: null,
        code: type ?? ERROR_CODES[status] ?? null,
      },
    }),
    accept(body) {
      const request = checkRequest(body);
      checkReasoning(request);
      return (reply) => openAiWriter(request, reply, reasoningField, announce);
    },
  };
}
