import { join } from 'node:path';
import { promisify } from 'node:util';
import Dredd, { type Hooks, type Transaction } from 'dredd';
import { findRoute } from '../../spec/runtime/check-response.ts';
import type { Route } from '../../spec/runtime/handler.ts';
import { messageOf } from '../runner/failure.ts';
import { describeRoutes } from './description.ts';
import { placeInOrder, provoke } from './plan.ts';
import { dataOf, PATIENCE_MS, Stage, type Target } from './stage.ts';
import { judge, prepare } from './transaction.ts';

export interface Outcome {
  operation: string;
  status: number;
  verdict: 'passed' | 'skipped' | 'failed';
  /** A skip's kind, or what failed. */
  reason?: string;
}

function subjectOf({ request, fullPath, expected }: Transaction): [Route, status: number] {
  const route = findRoute(request.method, fullPath.replace(/\?.*/, ''));
  if (!route) throw new Error(`Dredd made up the path ${fullPath}.`);
  return [route, Number(expected.statusCode)];
}

/** Runs Dredd against a backend. There is one outcome for each status of each operation. */
export async function runDredd(target: Target, routes: Route[]): Promise<Outcome[]> {
  const stage = new Stage(target);
  const capabilities = dataOf(await stage.client.GET('/api/capabilities'));
  const outcomes = routes.flatMap(({ id, responses }) =>
    Object.keys(responses).map((status): Outcome => ({
      operation: id,
      status: Number(status),
      verdict: 'failed',
      reason: 'Dredd made no transaction of it.',
    })),
  );
  let outcome: Outcome | undefined;
  const settle = (verdict: Outcome['verdict'], reason?: string): void => {
    if (outcome) Object.assign(outcome, { verdict, reason });
  };

  async function before(transaction: Transaction): Promise<void> {
    const [route, status] = subjectOf(transaction);
    outcome = outcomes.find((other) => other.operation === route.id && other.status === status);
    const change = await provoke(route, status, capabilities, stage);
    transaction.skip = 'skip' in change;
    if ('skip' in change) settle('skipped', change.skip);
    else prepare(transaction, route, target, change);
  }

  async function after(transaction: Transaction): Promise<void> {
    if (transaction.real?.statusCode === 202) await stage.rejectAll();
    await stage.clear();
    if (transaction.skip || transaction.fail) return;
    await judge(transaction, target);
    settle('passed');
  }

  const asHook = (step: typeof before) => (transaction: Transaction, done: () => void) => {
    void step(transaction)
      .catch((error: unknown) => {
        transaction.fail = messageOf(error);
        settle('failed', transaction.fail);
      })
      .finally(done);
  };

  const dredd = new Dredd({
    endpoint: target.url,
    apiDescriptions: [describeRoutes(routes)],
    hookfiles: [join(import.meta.dirname, 'hookfile.cts')],
    // It would warn of each keyword that it does not know.
    loglevel: 'silent',
    http: { timeout: PATIENCE_MS },
    custom: {
      addHooks(hooks: Hooks) {
        hooks.beforeAll((transactions, done) => {
          const places = new Map(transactions.map((each) => [each, placeInOrder(...subjectOf(each))]));
          transactions.sort((a, b) => (places.get(a) ?? 0) - (places.get(b) ?? 0));
          done();
        });
        hooks.beforeEach(asHook(before));
        hooks.afterEach(asHook(after));
      },
    },
  });
  // Dredd has its transactions by now. It would copy the parsed spec for the hooks, in quadratic time.
  dredd.configuration.emitter.on('start', (descriptions, done) => {
    descriptions.length = 0;
    done();
  });
  await promisify(dredd.run.bind(dredd))();
  return outcomes;
}
