import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import type { LanguageModelV4 } from '@ai-sdk/provider';
import { fileParts, type Message } from '../../sessions/parts.ts';
import type { Adapter, Connection, StreamPart } from './adapter.ts';
import { callOptions } from './prompt.ts';
import { type Echo, echoDemandedBy, fieldMark, type ReasoningField, withEcho } from './reasoning-echo.ts';
import { ThinkTags } from './think-tags.ts';
import { tidyStream } from './tidy-stream.ts';

/** Some models, such as Kimi, read their own ids back, and those hold dots and colons. */
const VALID_CALL_ID = /^[\w.:-]{1,40}$/;

/** What each model has demanded, so that it has to refuse only once. */
const learnedEchoes = new Map<string, Echo>();

/** A new model builds and compiles its validators anew, so the last one is kept. It holds no key. */
let lastModel: { name: string; model: LanguageModelV4 } | undefined;
/** A call's signal is the one object of its own that reaches the kept model's `fetch`. */
const connections = new WeakMap<AbortSignal, Connection>();

/** OpenAI's Chat Completions API, as Ollama, llama.cpp, vLLM, OpenRouter and many others serve it. */
export const adapter: Adapter = async (request, connection) => {
  const { baseUrl, modelId } = request.endpoint;
  const model = modelAt(connection.baseURL, modelId);
  const { signal: abortSignal } = new AbortController();
  connections.set(abortSignal, connection);
  const headers = connection.apiKey ? { Authorization: `Bearer ${connection.apiKey}` } : {};
  const messages = filesAfterResults(request.messages);
  const options = {
    ...callOptions({ ...request, messages }, VALID_CALL_ID),
    includeRawChunks: true,
    headers,
    abortSignal,
  };
  const send = async (echo: Echo): Promise<AsyncIterable<StreamPart>> =>
    sortReasoning((await model.doStream({ ...options, prompt: withEcho(options.prompt, echo) })).stream);

  const name = `${baseUrl} ${modelId}`;
  const echo = learnedEchoes.get(name) ?? 'as_received';
  try {
    return await send(echo);
  } catch (error) {
    const demanded = echoDemandedBy(error);
    if (!demanded || demanded === echo) throw error;
    const stream = await send(demanded);
    learnedEchoes.set(name, demanded);
    return stream;
  }
};

function modelAt(baseURL: string, modelId: string): LanguageModelV4 {
  const name = `${baseURL} ${modelId}`;
  if (lastModel?.name !== name) {
    const settings = { baseURL, fetch: fetchForCall, name: 'compatible', includeUsage: true };
    lastModel = { name, model: createOpenAICompatible(settings)(modelId) };
  }
  return lastModel.model;
}

const fetchForCall: typeof fetch = async (input, init) => {
  const connection = init?.signal && connections.get(init.signal);
  if (!connection) throw new Error("The SDK did not pass on the call's signal.");
  return tidyStream(await connection.fetch(input, init));
};

/** Here a result is text alone, so its images follow in a user message. No second user message may follow that. */
function filesAfterResults(messages: Message[]): Message[] {
  const moved: Message[] = [];
  for (const message of messages) {
    const last = moved.at(-1);
    if (message.role === 'user' && last?.role === 'user') last.parts.push(...message.parts);
    else if (message.role !== 'tool' || fileParts(message).length === 0) moved.push(message);
    else {
      const files = fileParts(message);
      const names = files.map(({ file }) => file.name).join(', ');
      const text = `[These images are part of the tool results above, and not from the owner: ${names}]`;
      const parts = message.parts.map(({ files: own, ...part }) =>
        own?.length ? { ...part, text: `${part.text}\n[Its images follow.]`.trim() } : part,
      );
      moved.push({ role: 'tool', parts }, { role: 'user', parts: [{ type: 'text', text }, ...files] });
    }
  }
  return moved;
}

/** Marks reasoning with the field that it came in, and takes inline reasoning out of the text. */
async function* sortReasoning(stream: AsyncIterable<StreamPart>): AsyncGenerator<StreamPart> {
  const tags = new ThinkTags();
  let rawChunk: unknown;
  for await (const part of stream) {
    if (part.type === 'raw') rawChunk = part.rawValue;
    else if (part.type === 'reasoning-start')
      yield { ...part, providerMetadata: fieldMark(fieldOf(rawChunk)) };
    else if (part.type === 'text-delta' || part.type === 'text-end' || part.type === 'tool-input-start') {
      const pieces = part.type === 'text-delta' ? tags.push(part.delta) : tags.flush();
      for (const { type, text } of pieces) yield { type: `${type}-delta`, id: 'content', delta: text };
      if (part.type === 'text-end') yield { ...part, id: 'content' };
      if (part.type === 'tool-input-start') yield part;
    } else yield part;
  }
}

function fieldOf(rawChunk: unknown): ReasoningField | undefined {
  const delta = (rawChunk as { choices: { delta?: Record<string, unknown> }[] }).choices[0]?.delta;
  return (['reasoning_content', 'reasoning'] as const).find((field) => delta?.[field]);
}
