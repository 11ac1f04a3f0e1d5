import { checkExact } from '../../engine/exactness.ts';
import { type Result, attempt, unwrap } from '../../engine/problem.ts';
import type { OddsProblem } from '../../solver/reasons.ts';
import { Random } from '../random.ts';
import { PayGraph } from './pay-graph.ts';
import type { Plan } from './plan.ts';
import { Merger } from './pool.ts';
import { RoundPlayer } from './round-player.ts';
import { BATCH } from './screen-drawer.ts';
import { Sieve } from './sieve.ts';
import { type Simulation, type Tally, checkpointAfter } from './summary.ts';

/** A chunk's rounds in order, cut at each checkpoint. It is refused if a pay is too large to be exact. */
export type ChunkResult = Result<Tally[], OddsProblem>;

/** Fewer rounds are over before a graph is built. Either way they give the same pays. */
const WORTH_A_GRAPH = 5_000_000;

/** Plays any chunk of a plan. A chunk's result depends on the plan and its number alone. */
export class ChunkPlayer {
  private readonly plan: Plan;
  private readonly player: RoundPlayer;
  private readonly sieve: Sieve | PayGraph;
  private readonly kept = new Int32Array(BATCH);

  constructor(plan: Plan) {
    this.plan = plan;
    this.player = new RoundPlayer(plan);
    const { base } = this.player;
    const graph = plan.rounds >= WORTH_A_GRAPH ? PayGraph.of(base) : undefined;
    this.sieve =
      graph ??
      new Sieve(
        base.windows,
        base.positions.map(({ reel }) => reel),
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
    const { player, kept } = this;
    const { state, base } = player;
    base.draw(rounds, random);
    const keptCount = this.sieve.sift(base.drawn, rounds, kept, tally);
    for (let index = 0; index < keptCount; index++) {
      state.reset();
      if (state.playPaid(base.windows, base.show(kept[index]!)) > 0) tally.hits++;
      if (state.awarded > 0) {
        tally.triggers++;
        player.playFreeSpins(random);
      }
      const pay = state.capped ? state.cap : state.total;
      if (state.capped) tally.capped++;
      if (pay > tally.maxPay) tally.maxPay = checkExact(state.tables, pay);
      tally.pay += pay;
      tally.paySquared += pay * pay;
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
