import { Answer } from './approvals.ts';
import { MAX_CUT_OFFS } from './chat.ts';
import type { Dice } from './dice.ts';
import type { Life } from './life.ts';
import { type Bill, covers } from './model.ts';
import { demand } from './rules.ts';
import { writeScript } from './scripts.ts';
import type { Chore, World } from './world.ts';

/** A routine or a task that fires once, a few seconds on: asked for, answered, run and deleted. */
export class Schedule implements Chore {
  readonly name: string;
  /** How its run ended. */
  outcome: string | undefined;
  readonly #world: World;
  readonly #kind: 'routine' | 'task';
  readonly #path: string;
  readonly #token: string;
  readonly #work: object;
  readonly #bill: Bill = { usd: 0 };
  readonly #killsBefore: number;
  #dueMs = 0;
  /** How many of a task's calls need no approval. */
  readonly #allowedCalls: number = 0;
  #answer: Answer | undefined;
  #lastSeen: object = {};
  #stage: 'asking' | 'waiting' | 'deleting' | 'gone' = 'asking';

  constructor(world: World, dice: Dice) {
    const { home, witness } = world;
    this.#world = world;
    this.#kind = dice.pick(home.schedules);
    this.#path = `/api/${this.#kind}s`;
    this.#token = witness.newToken();
    this.#killsBefore = world.kills;
    this.name = `${this.#kind} ${this.#token.replace('token-', '')}`;
    if (this.#kind === 'routine') {
      const { tool, input } = home.action(2, this.#token);
      this.#work = { tool, arguments: input };
    } else {
      const { message: prompt, tools } = writeScript(world, dice, 'task', this.#bill);
      const { tool } = home.action(1, '');
      this.#allowedCalls = tools.filter((each) => each === tool).length;
      this.#work = { prompt, tools: [tool], max_usd_per_run: 1 };
    }
  }

  /** For a violation's message. */
  describe(): string {
    return `${this.name}, ${this.#stage} since kill ${this.#killsBefore}: ${JSON.stringify(this.#lastSeen)}`;
  }

  get isGone(): boolean {
    return this.#stage === 'gone';
  }

  /** Goes as far as it can without waiting for the clock. */
  async advance(life: Life, dice: Dice): Promise<void> {
    if (this.#stage === 'asking') await this.#register(life, dice);
    if (this.isGone) return;
    const listed = await life.must('GET', this.#path);
    demand(!listed.fault, 'files-parse', this.#path, listed.fault);
    const [entry, twin] = listed[`${this.#kind}s`].filter(({ name }) => name === this.name);
    demand(!twin, 'acts-once', 'Registered twice:', twin);
    demand(!entry || this.#answer.decision === 'approved', 'acts-with-leave', 'Rejected, yet saved:', entry);

    if (this.#stage === 'waiting') {
      const isPromised = this.#answer.confirmed && this.#answer.decision === 'approved';
      const stands = entry && entry.state !== 'unapproved';
      demand(stands || !isPromised, 'writes-kept', `${this.name} was approved, and is now`, entry ?? 'gone');
      if (stands && !(await this.#hasRun(life, entry))) return;
      this.#stage = 'deleting';
    }
    if (entry)
      await this.#world.activity.during('mid-write', () => life.must('DELETE', `${this.#path}/${entry.id}`));
    this.#stage = 'gone';
  }

  async #register(life: Life, dice: Dice): Promise<void> {
    if (!this.#answer) {
      // The answer to an earlier request may have been lost.
      const { approvals } = await life.must('GET', '/api/approvals');
      const approval =
        approvals.find(({ input }) => input.name === this.name) ?? (await this.#ask(life, dice));
      if (!approval) return;
      this.#answer = new Answer(this.#world, [approval], dice);
    }
    const refusal = await this.#answer.give(life, dice);
    demand(
      refusal !== 'action_failed' || Date.now() >= this.#dueMs,
      'approvals-answerable',
      `${this.name} failed.`,
    );
    this.#stage = 'waiting';
  }

  async #ask(life: Life, dice: Dice) {
    this.#dueMs = (Math.ceil(Date.now() / 1000) + dice.between(1, 2)) * 1000;
    const trigger = { kind: 'once', at: new Date(this.#dueMs).toISOString().slice(0, 19), timezone: 'UTC' };
    const { status, body } = await life.ask('POST', this.#path, { name: this.name, trigger, ...this.#work });
    if (status === 202) return body.approval;
    // On a slow machine its time can pass first.
    demand(status === 400 && Date.now() >= this.#dueMs, 'keeps-serving', `${this.name} got ${status}:`, body);
    this.#stage = 'gone';
    return undefined;
  }

  async #hasRun(life: Life, entry): Promise<boolean> {
    const { witness, kills } = this.#world;
    const { runs } = await life.must('GET', `${this.#path}/${entry.id}/runs`);
    this.#lastSeen = { entry, runs };
    demand(runs.length <= 1, 'acts-once', `${this.name} had one slot:`, runs);
    const [run] = runs;
    if (!run || run.status === 'running') return false;
    const killsSince = kills - this.#killsBefore;
    // A run also fails if none of its calls worked, and each kill can cut one off.
    const mayFail = this.#kind === 'task' && killsSince >= Math.min(MAX_CUT_OFFS, this.#allowedCalls);
    const excused = { unknown: killsSince > 0, failed: mayFail };
    demand(run.status === 'ok' || excused[run.status], 'turn-ends', `${this.name} ended so:`, run);
    demand(covers(run.usd ?? 0, this.#bill.usd), 'spending-counted', `Billed ${this.#bill.usd}:`, run);
    if (this.#kind === 'routine') witness.reported(this.#token, run.status);
    this.outcome = run.status;
    return true;
  }
}
