import { setTimeout as sleep } from 'node:timers/promises';
import { ChatTurn } from './chat.ts';
import type { Dice } from './dice.ts';
import type { Life } from './life.ts';
import { covers } from './model.ts';
import { demand, untilNone } from './rules.ts';
import { Schedule } from './schedule.ts';
import { SUB_NAME } from './scripts.ts';
import { commonSettings, WatchedSetting } from './settings.ts';
import type { World } from './world.ts';

const CHATS_AT_ONCE = 3;
const SCHEDULES_AT_ONCE = 3;
const TURNS_PER_SESSION = 3;

/** All that the owner does and remembers. */
export class Work {
  readonly ended: ChatTurn[] = [];
  runs = 0;
  readonly #world: World;
  readonly #open = new Set<ChatTurn>();
  /** Chats go on after a kill, so that the model gets to judge the history that it left. */
  readonly #toContinue: ChatTurn[] = [];
  readonly #schedules = new Set<Schedule>();
  #settings: WatchedSetting[] = [];
  /** How many of the ended turns have been read again since a kill. */
  #replayed = 0;

  constructor(world: World) {
    this.#world = world;
  }

  async prepare(life: Life): Promise<void> {
    const { home } = this.#world;
    const tools = [home.read('').tool, home.action(1, '').tool, home.action(2, '').tool];
    const sub = { name: SUB_NAME, about: 'Helps', persona: 'Help.', tools };
    await life.approved('POST', '/api/subs', sub);
    const settings = [...(await commonSettings(life)), ...home.settings];
    this.#settings = settings.map((setting) => new WatchedSetting(this.#world, setting));
  }

  /** Takes up all that the last kill cut off, and reads again what ended before it. */
  recover(life: Life, dice: Dice): Promise<void>[] {
    const upTo = this.ended.length;
    const replay = async (): Promise<void> => {
      for (; this.#replayed < upTo; this.#replayed++) await this.ended[this.#replayed].replay(life);
    };
    return [
      ...[...this.#open].map((turn, index) => this.#finish(turn, life, dice.fork(index))),
      ...this.#settings.map((setting) => setting.advance(life)),
      this.#advanceSchedules(life, dice.fork('schedules')),
      replay(),
    ];
  }

  /** New work, until the kill. */
  keepBusy(life: Life, dice: Dice): Promise<void>[] {
    const chats = Array.from({ length: CHATS_AT_ONCE }, (_, index) =>
      this.#chat(life, dice.fork(`chat ${index}`)),
    );
    return [...chats, this.#write(life, dice.fork('writes')), this.#schedule(life, dice.fork('schedule'))];
  }

  async check(life: Life): Promise<void> {
    const { home, model, witness } = this.#world;
    await home.observe(life);
    witness.check();
    demand(model.faults.length === 0, 'turn-ends', 'A provider would have refused:', model.faults);
    // Read first: a call is counted before it is made.
    const billed = model.total.usd;
    const [{ usd }] = await home.query('SELECT TOTAL(usd) AS usd FROM spend');
    demand(covers(Number(usd), billed), 'spending-counted', 'In all:', { usd, billed });
  }

  /** Lets all work run out, and reads every turn since the first kill again. */
  async checkAll(life: Life, dice: Dice): Promise<void> {
    const { home, witness } = this.#world;
    await untilNone('turn-ends', async () => {
      await this.#advanceSchedules(life, dice);
      const running = await home.query('SELECT id FROM turns WHERE state IS NOT NULL');
      return [...[...this.#schedules].map((each) => each.describe()), ...running.map(({ id }) => String(id))];
    });
    await untilNone('results-true', async () => {
      await home.observe(life);
      return witness.owed();
    });
    const { approvals } = await life.must('GET', '/api/approvals');
    demand(approvals.length === 0, 'approvals-answerable', 'Nobody was shown', approvals);
    for (const turn of this.ended) await turn.replay(life);
    await this.check(life);
  }

  async #finish(turn: ChatTurn, life: Life, dice: Dice): Promise<void> {
    this.#open.add(turn);
    await turn.advance(life, dice);
    this.#open.delete(turn);
    this.ended.push(turn);
    if (turn.depth < TURNS_PER_SESSION) this.#toContinue.push(turn);
  }

  async #chat(life: Life, dice: Dice): Promise<void> {
    for (let count = 0; !life.over; count++)
      await this.#finish(new ChatTurn(this.#world, dice.fork(count), this.#toContinue.pop()), life, dice);
  }

  async #write(life: Life, dice: Dice): Promise<void> {
    while (!life.over) {
      await dice.pick(this.#settings).change(life);
      await sleep(dice.between(0, 150));
    }
  }

  async #schedule(life: Life, dice: Dice): Promise<void> {
    while (!life.over) {
      if (this.#schedules.size < SCHEDULES_AT_ONCE) this.#schedules.add(new Schedule(this.#world, dice));
      await this.#advanceSchedules(life, dice);
      await sleep(dice.between(100, 300));
    }
  }

  async #advanceSchedules(life: Life, dice: Dice): Promise<void> {
    for (const schedule of this.#schedules) {
      await schedule.advance(life, dice);
      if (!schedule.isGone) continue;
      this.#schedules.delete(schedule);
      if (schedule.outcome) this.runs += 1;
    }
  }
}
