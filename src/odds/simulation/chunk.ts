import { checkExact } from '../../engine/exactness.ts';
import { type Result, attempt, unwrap } from '../../engine/problem.ts';
import { RoundState } from '../../engine/round-state.ts';
import { compile } from '../../engine/tables.ts';
import { toGame } from '../../rulebook/scoring.ts';
import { type OddsProblem, refuseOdds } from '../../solver/reasons.ts';
import { Random } from '../random.ts';
import { LONGEST_BONUS, type Plan } from './plan.ts';
import { Merger } from './pool.ts';
import { BATCH, ScreenDrawer } from './screen-drawer.ts';
import { Sieve } from './sieve.ts';
import { type Simulation, type Tally, checkpointAfter } from './summary.ts';

/** A chunk's rounds in order, cut at each checkpoint. It is refused if a pay is too large to be exact. */
export type ChunkResult = Result<Tally[], OddsProblem>;

/** Plays any chunk of a plan. A chunk's result depends on the plan and its number alone. */
export class ChunkPlayer {
  private readonly plan: Plan;
  private readonly state: RoundState;
  private readonly base: ScreenDrawer;
  private readonly free: ScreenDrawer;
  private readonly sieve: Sieve;
  private readonly kept = new Int32Array(BATCH);

  constructor(plan: Plan) {
    const tables = compile(toGame(plan.game));
    this.plan = plan;
    this.state = new RoundState(tables);
    this.base = new ScreenDrawer(tables, 'base');
    this.free = new ScreenDrawer(tables, 'free');
    this.sieve = new Sieve(
      this.base.windows,
      this.base.positions.map(({ reel }) => reel),
    );
  }

  play(chunk: number): ChunkResult {
    return attempt(() => this.playChunk(chunk));
  }

  private playChunk(chunk: number): Tally[] {
    const { seed, rounds, chunkRounds } = this.plan;
    const random = new Random(seed, chunk);
    const end = Math.min(rounds, (chunk + 1) * chunkRounds);
    const tallies: Tally[] = [];
    for (let played = chunk * chunkRounds; played < end; played += tallies.at(-1)!.rounds) {
      tallies.push(this.playRounds(Math.min(end, checkpointAfter(played)) - played, random));
    }
    return tallies;
  }

  private playRounds(rounds: number, random: Random): Tally {
    const tally = { rounds, pay: 0, paySquared: 0, maxPay: 0, hits: 0, triggers: 0, capped: 0 };
    for (let left = rounds; left > 0; left -= BATCH) this.playBatch(Math.min(left, BATCH), random, tally);
    return tally;
  }

  private playBatch(rounds: number, random: Random, tally: Tally): void {
    const { state, base, kept } = this;
    base.draw(rounds, random);
    const keptCount = this.sieve.sift(base.drawn, rounds, kept);
    for (let index = 0; index < keptCount; index++) {
      state.reset();
      if (state.playPaid(base.windows, base.show(kept[index]!)) > 0) tally.hits++;
      if (state.awarded > 0) {
        tally.triggers++;
        this.playFreeSpins(random);
      }
      const pay = state.capped ? state.cap : state.total;
      if (state.capped) tally.capped++;
      if (pay > tally.maxPay) tally.maxPay = checkExact(state.tables, pay);
      tally.pay += pay;
      tally.paySquared += pay * pay;
    }
  }

  private playFreeSpins(random: Random): void {
    const { state, free } = this;
    const draw = random.fraction();
    state.bonus = this.plan.bonuses.find(({ upTo }) => draw < upTo)!.bonus;
    for (let played = 0; state.freeSpinsLeft > 0;) {
      const screens = Math.min(state.freeSpinsLeft, BATCH);
      // A plan that rests on a sample may have missed that a bonus never ends.
      if ((played += screens) > 100 * LONGEST_BONUS) refuseOdds({ code: 'free-spins-too-long', most: LONGEST_BONUS });
      free.draw(screens, random);
      for (let screen = 0; screen < screens && !state.capped; screen++) state.playFree(free.windows, free.show(screen));
    }
  }
}

/** Plays a whole plan on this thread, without a pause. */
export function simulateHere(plan: Plan): Simulation {
  const player = new ChunkPlayer(plan);
  const merger = new Merger(plan);
  for (let chunk = 0; chunk < plan.chunks; chunk++) merger.add(chunk, unwrap(player.play(chunk)));
  return merger.result!;
}
