import type { Allowance } from '../../../../generated/types.ts';
import { problem } from '../../../../spec/runtime/server.ts';
import type { Feature } from '../../core/engine/feature.ts';
import { deleteAllowance, deleteAllowancesOf, listAllowances } from '../../core/gate/allowances.ts';
import type { Tool } from '../../core/gate/tool.ts';

const MISSING = problem(404, 'no_such_allowance', 'There is no such allowance. It may be withdrawn already.');

/** Lists and withdraws what the owner has allowed. No export holds it, so that an import brings no trust. */
export const allowances: Feature = {
  name: 'allowances',
  capabilities: ['allowances'],
  sessionTables: { allowances: 11 },
  start({ ports: { sql }, gate, log }) {
    /** These store their own tier, and go by their name. */
    const lowered = (): Tool[] => gate.allTools().filter((tool) => tool.saveTier && tool.tier < 2);
    return {
      handlers: {
        allowanceList() {
          const tools = lowered().map(({ name }): Allowance => ({ id: name, kind: 'tool', name }));
          return { status: 200, body: { allowances: [...tools, ...listAllowances(sql)] } };
        },
        allowanceRemove: ({ path: { id } }) =>
          log.commit(
            (commit) => {
              const tool = lowered().find(({ name }) => name === id);
              if (tool) tool.saveTier?.(2);
              else if (!deleteAllowance(sql, id)) return MISSING;
              commit.publish({ v: 1, type: 'toolbox' });
              return { status: 204 as const };
            },
            { durable: true },
          ),
      },
      erase: ({ id }) => deleteAllowancesOf(sql, id),
    };
  },
};
