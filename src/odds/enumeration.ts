import type { Game } from '../engine/game.ts';
import { type Result, attempt } from '../engine/problem.ts';
import { CensusTaker } from '../solver/census-taker.ts';
import { type Census, type CensusRequest, addCensus } from '../solver/census.ts';
import { Censuses, type TakenCensuses } from '../solver/censuses.ts';
import { lazy } from '../solver/lazy.ts';
import type { OddsProblem } from '../solver/reasons.ts';
import { shareOut } from './crew.ts';
import { type Odds, computeOdds } from './odds.ts';

/** The odds as far as some censuses take them, and those still wanted, each by the JSON of its request. */
export interface OddsSoFar {
  odds: Result<Odds, OddsProblem>;
  wanted: { key: string; parts: number }[];
}

/** The two steps of an enumeration. Their arguments and results are plain data, so it may live in any thread. */
export class Enumerator {
  private readonly game: Game;

  constructor(game: Game) {
    this.game = game;
  }

  private readonly takerOf = lazy((key: string) => new CensusTaker(this.game, JSON.parse(key) as CensusRequest));

  solve(taken: TakenCensuses): OddsSoFar {
    const censuses = new Censuses(undefined, taken);
    const odds = computeOdds(this.game, censuses);
    return { odds, wanted: [...censuses.wanted.keys()].map((key) => ({ key, parts: this.takerOf(key).parts })) };
  }

  take(key: string, part: number): Result<Census> {
    return attempt(() => this.takerOf(key).take(part));
  }
}

export interface EnumerationProgress {
  /** Counts the spins that are enumerated, from 1: the paid one first, then any kind of free spin that differs. */
  pass: number;
  /** Of this pass, from 0 to 1. */
  done: number;
}

export interface EnumerationCrew {
  solve(taken: TakenCensuses): Promise<OddsSoFar>;
  /** List one twice to have its next part waiting for it. */
  takers: readonly ((key: string, part: number) => Promise<Result<Census>>)[];
  /** Once aborted, no more parts are handed out, and the odds are those of the passes that were finished. */
  signal?: { readonly aborted: boolean };
  onProgress?(progress: EnumerationProgress): void;
}

/** Undefined if it was cut short. */
async function takeCensus(
  crew: EnumerationCrew,
  key: string,
  parts: number,
  pass: number,
): Promise<Result<Census> | undefined> {
  let total: Census | undefined;
  let refusal: Result<Census> | undefined;
  let done = 0;
  await shareOut(
    crew.takers.map((take) => (part: number) => take(key, part)),
    (part) => part < parts && !refusal && !crew.signal?.aborted,
    (part) => {
      if (part.ok) total = total ? addCensus(total, part.value) : part.value;
      else refusal = part;
      crew.onProgress?.({ pass, done: ++done / parts });
    },
  );
  return refusal ?? (done === parts ? { ok: true, value: total! } : undefined);
}

/** Plays every screen of each spin that a figure needs. `taken` lets a later calculation use them. */
export async function enumerateOdds(
  crew: EnumerationCrew,
): Promise<{ odds: Result<Odds, OddsProblem>; taken: TakenCensuses }> {
  const taken = new Map<string, Census>();
  for (;;) {
    const { odds, wanted } = await crew.solve(taken);
    if (wanted.length === 0 || crew.signal?.aborted) return { odds, taken };
    for (const { key, parts } of wanted) {
      const census = await takeCensus(crew, key, parts, taken.size + 1);
      if (census?.ok === false) return { odds: census, taken };
      if (census) taken.set(key, census.value);
    }
  }
}
