import { z } from 'zod';
import { allDistinct, demand, parseShape } from '../format.ts';
import { isImage } from '../image.ts';
import { isPdf } from '../pdf.ts';

const cacheable = {
  cache_control: z
    .strictObject({ type: z.literal('ephemeral'), ttl: z.enum(['5m', '1h']).optional() })
    .optional(),
};
const toolId = z.string().regex(/^[\w-]+$/);
const toolName = z.string().regex(/^[\w-]{1,128}$/);
const textBlock = z.strictObject({
  type: z.literal('text'),
  text: z
    .string()
    .regex(/\S/, 'text content blocks must contain non-whitespace text')
    .refine((text) => text.isWellFormed(), 'no low surrogate in string'),
  ...cacheable,
});

const imageBlock = z.strictObject({
  type: z.literal('image'),
  source: z
    .strictObject({ type: z.literal('base64'), media_type: z.string(), data: z.base64() })
    .refine(({ media_type, data }) => isImage(media_type, data), 'Could not process image'),
  ...cacheable,
});

const documentBlock = z.strictObject({
  type: z.literal('document'),
  source: z.strictObject({
    type: z.literal('base64'),
    media_type: z.literal('application/pdf'),
    data: z.base64().refine(isPdf, 'The PDF specified was not valid'),
  }),
  title: z.string().min(1).max(500).optional(),
  ...cacheable,
});

/** A string is short for one text block. */
function blocks<Block>(block: z.ZodType<Block>): z.ZodType<Block[]> {
  return z.preprocess(
    (content) => (typeof content === 'string' ? [{ type: 'text', text: content }] : content),
    z.array(block).min(1, 'content must not be empty'),
  );
}

const userBlock = z.discriminatedUnion('type', [
  textBlock,
  imageBlock,
  documentBlock,
  z
    .strictObject({
      type: z.literal('tool_result'),
      tool_use_id: toolId,
      content: z
        .union([z.string(), z.array(z.discriminatedUnion('type', [textBlock, imageBlock]))])
        .optional(),
      is_error: z.boolean().optional(),
      ...cacheable,
    })
    .refine(
      (block) => !block.is_error || block.content?.length,
      'content cannot be empty if is_error is true',
    ),
]);

const assistantBlock = z.discriminatedUnion('type', [
  textBlock,
  z.strictObject({ type: z.literal('thinking'), thinking: z.string(), signature: z.string() }),
  z.strictObject({ type: z.literal('redacted_thinking'), data: z.string() }),
  z.strictObject({
    type: z.literal('tool_use'),
    id: toolId,
    name: toolName,
    input: z.record(z.string(), z.unknown()),
    ...cacheable,
  }),
]);

const requestShape = z.strictObject({
  model: z.string().min(1),
  max_tokens: z.int().min(1),
  stream: z.literal(true),
  system: blocks(textBlock).optional(),
  messages: z
    .array(
      z.discriminatedUnion('role', [
        z.strictObject({ role: z.literal('user'), content: blocks(userBlock) }),
        z.strictObject({ role: z.literal('assistant'), content: blocks(assistantBlock) }),
      ]),
    )
    .min(1),
  tools: z
    .array(
      z.strictObject({
        name: toolName,
        description: z.string().optional(),
        input_schema: z.looseObject({ type: z.literal('object') }),
        eager_input_streaming: z.boolean().optional(),
        strict: z.boolean().optional(),
        ...cacheable,
      }),
    )
    .optional(),
  tool_choice: z.looseObject({ type: z.enum(['auto', 'any', 'tool', 'none']) }).optional(),
  thinking: z.looseObject({ type: z.string(), budget_tokens: z.int().min(1024).optional() }).optional(),
  output_config: z.looseObject({}).optional(),
  metadata: z.looseObject({}).optional(),
  stop_sequences: z.array(z.string()).optional(),
  temperature: z.number().optional(),
  top_p: z.number().optional(),
  top_k: z.int().optional(),
  ...cacheable,
});

export type AnthropicRequest = z.infer<typeof requestShape>;
export type AnthropicMessage = AnthropicRequest['messages'][number];
type Block = AnthropicMessage['content'][number];

const MAX_CACHE_MARKS = 4;

export function checkRequest(body: unknown): AnthropicRequest {
  const request = parseShape(requestShape, body);
  const { messages, system = [], tools = [] } = request;

  for (const [index, { role }] of messages.entries()) {
    demand(
      role === (index % 2 === 0 ? 'user' : 'assistant'),
      `messages.${index}: roles must alternate, beginning with "user"`,
    );
  }
  demand(messages.at(-1)?.role === 'user', 'This model does not support assistant message prefill.');
  for (const [index, message] of messages.entries()) {
    if (message.role === 'user') checkResults(index, callIds(messages[index - 1]), message.content);
  }

  const calls = messages.flatMap(callIds);
  demand(allDistinct(calls), 'messages: `tool_use` ids must be unique');
  demand(allDistinct(tools.map(({ name }) => name)), 'tools: Tool names must be unique.');
  demand(
    tools.length > 0 || calls.length === 0,
    'Requests which include `tool_use` blocks must define `tools`.',
  );
  demand(tools.length > 0 || !request.tool_choice, '`tool_choice` may only be specified with `tools`.');
  demand(
    (request.thinking?.budget_tokens ?? 0) < request.max_tokens,
    '`max_tokens` must be greater than `thinking.budget_tokens`.',
  );

  const markable = [request, ...system, ...tools, ...messages.flatMap<Block>(({ content }) => content)];
  const marks = markable.filter((item) => 'cache_control' in item).length;
  demand(
    marks <= MAX_CACHE_MARKS,
    `At most ${MAX_CACHE_MARKS} blocks may have cache_control. Found ${marks}.`,
  );
  return request;
}

export function callIds(message: AnthropicMessage | undefined): string[] {
  return message?.content.flatMap((block) => (block.type === 'tool_use' ? [block.id] : [])) ?? [];
}

function checkResults(index: number, calls: string[], content: Block[]): void {
  const resultIds = (some: Block[]): string[] =>
    some.flatMap((block) => (block.type === 'tool_result' ? [block.tool_use_id] : []));
  const results = resultIds(content);
  const leading = resultIds(content.slice(0, calls.length));
  for (const id of results) {
    demand(
      calls.includes(id),
      `messages.${index}: unexpected \`tool_use_id\` in \`tool_result\` blocks: ${id}`,
    );
  }
  demand(allDistinct(results), `messages.${index}: each \`tool_use\` must have a single result`);
  for (const id of calls) {
    demand(
      leading.includes(id),
      `messages.${index - 1}: \`tool_use\` ids were found without \`tool_result\` blocks immediately after: ${id}`,
    );
  }
}
