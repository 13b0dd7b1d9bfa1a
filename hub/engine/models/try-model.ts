import type { Language, RoleConfig } from '../../../generated/types.ts';
import type { Ports } from '../ports.ts';
import { callModel } from './call.ts';
import { chargeFor } from './charge.ts';
import { resolveEndpoint } from './endpoint.ts';
import { explainWith } from './explain.ts';
import { ModelError, type ReplyListener } from './model.ts';
import { findPrice } from './prices.ts';
import { recordSpend, releaseSpend, settleSpend } from './spend.ts';
import { tryMessages } from './try-messages.ts';

/** The least that OpenAI takes. */
const OUTPUT_TOKENS = 16;
/** Long enough for a local server to load its model. */
const STALL_MS = 90_000;
const ESTIMATE = { input: 32, cacheRead: 0, cacheWrite: 0, output: OUTPUT_TOKENS };

const ignore = (): void => undefined;
const DEAF: ReplyListener = { delta: ignore, toolStart: ignore, toolDelta: ignore };

/** Makes one tiny call that the owner asked for. Returns what they should do if it fails. */
export async function tryModel(
  ports: Ports,
  role: RoleConfig,
  key: string | undefined,
  language: Language,
  prices = ports.settings().models.prices,
): Promise<string | undefined> {
  if (role.provider === 'demo') return undefined;
  const { models, hasOperator } = ports.settings();
  const endpoint = resolveEndpoint(role, models.base_urls);
  const price = findPrice(endpoint, prices);
  const reservation = recordSpend(
    ports,
    { role: 'setup', model: endpoint.modelId },
    chargeFor(price, ESTIMATE),
  );
  try {
    const { usage = ESTIMATE } = await callModel(
      {
        endpoint,
        key,
        system: 'Answer in one word.',
        tools: [],
        messages: [{ role: 'user', parts: [{ type: 'text', text: 'Say OK.' }] }],
        maxOutputTokens: OUTPUT_TOKENS,
        stallMs: STALL_MS,
        language,
        signal: new AbortController().signal,
      },
      DEAF,
    );
    settleSpend(ports.sql, reservation, chargeFor(price, usage));
    return undefined;
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    // A failure that cost nothing leaves no trace, so the next setup is still the first.
    if (!error.accepted || !price) releaseSpend(ports.sql, reservation);
    return explainWith(tryMessages[language](hasOperator), error, endpoint);
  }
}
