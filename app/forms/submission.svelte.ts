import { onDestroy } from 'svelte';
import type { Approval, AwaitingApproval } from '../../generated/types.ts';
import { explain } from '../backend/explain.ts';
import type { Draft } from '../state/draft.svelte.ts';
import { getWorkspace } from '../state/workspace.svelte.ts';
import { t } from '../strings/index.svelte.ts';

type SentDraft = Pick<Draft<object>, 'keep' | 'forget' | 'reset'>;

/**
 * The requests of one form or card, any of which may raise an approval. Make it while the component starts, and
 * show it with `SubmitRow` or `RaisedApproval`. It never touches the fields, so a refusal keeps what was typed.
 */
export class Submission {
  /** From the request until the end of what follows it, the wait for an approval included. */
  busy = $state(false);
  problem = $state<string>();
  approval = $state.raw<Approval>();
  readonly #approvals = getWorkspace().approvals;
  readonly #draft: SentDraft | undefined;
  #release: (() => void) | undefined;
  #left = false;

  /** With `draft`, a request that succeeds has saved it, also if it is approved after the form was left. */
  constructor(draft?: SentDraft) {
    this.#draft = draft;
    // The approval outlives the view, and the banner takes it over.
    onDestroy(() => {
      this.#left = true;
      this.#release?.();
    });
  }

  /** `goOn` gets the answer, or nothing if an approval stood in its place and was given. */
  async send<Answer>(
    request: () => Promise<Answer | AwaitingApproval>,
    goOn?: (answer?: Answer) => unknown,
  ): Promise<void> {
    this.busy = true;
    this.problem = undefined;
    try {
      const answer = await request();
      const waits = awaitsApproval(answer);
      if (waits) this.#draft?.keep(answer.approval.request);
      if (waits && (this.#left || !(await this.#approved(answer.approval)))) return;
      this.#draft?.forget();
      await goOn?.(waits ? undefined : answer);
      this.#draft?.reset();
    } catch (error) {
      this.problem = explain(error);
    } finally {
      this.busy = false;
    }
  }

  /** For a route whose approval only allows the request, which is then made again. */
  sendUntilAnswered<Answer>(
    request: () => Promise<Answer | AwaitingApproval>,
    goOn?: (answer: Answer) => unknown,
  ): Promise<void> {
    return this.send(request, (answer) => (answer ? goOn?.(answer) : this.sendUntilAnswered(request, goOn)));
  }

  #approved(approval: Approval): Promise<boolean> {
    this.approval = approval;
    return new Promise((resolve) => {
      this.#release = this.#approvals.claim(approval.request, (decision, failure) => {
        this.approval = undefined;
        if (failure) this.problem = explain(failure);
        else if (decision !== 'approved') this.problem = decision ? t.notApproved : t.answeredElsewhere;
        resolve(this.problem === undefined);
      });
    });
  }
}

function awaitsApproval(answer: unknown): answer is AwaitingApproval {
  return typeof answer === 'object' && answer !== null && 'approval' in answer;
}
