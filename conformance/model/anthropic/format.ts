import { STATUS_CODES } from 'node:http';
import { demand, type WireFormat } from '../format.ts';
import { checkRequest } from './request.ts';
import { IssuedThinking } from './thinking.ts';
import { anthropicWriter } from './writer.ts';

const ERROR_TYPES: Record<number, string> = {
  400: 'invalid_request_error',
  401: 'authentication_error',
  402: 'billing_error',
  403: 'permission_error',
  404: 'not_found_error',
  413: 'request_too_large',
  429: 'rate_limit_error',
  529: 'overloaded_error',
};

/** Anthropic's Messages API. */
export function anthropicFormat(): WireFormat {
  const issued = new IssuedThinking();
  let calls = 0;
  return {
    name: 'anthropic',
    keyOf: (headers) => headers['x-api-key']?.toString(),
    wrongKey: () => ({ status: 401, message: 'invalid x-api-key' }),
    unknownModel: (model) => ({ status: 404, message: `model: ${model}` }),
    errorBody: ({ status, message, type }) => ({
      type: 'error',
      error: {
        type: type ?? ERROR_TYPES[status] ?? 'api_error',
        message: message ?? STATUS_CODES[status] ?? 'Overloaded',
      },
    }),
    accept(body, headers) {
      demand(headers['anthropic-version'], 'anthropic-version: header is required');
      const request = checkRequest(body);
      issued.check(request);
      return (reply) => anthropicWriter(request, reply, issued, () => `toolu_${++calls}`);
    },
  };
}
