import type { Game } from '../engine/game.ts';
import { CensusTaker } from './census-taker.ts';
import { type Census, type CensusRequest, addCensus } from './census.ts';
import { MOST_SCREENS } from './limits.ts';
import { refuseOdds } from './reasons.ts';
import { positionsOf, weightedStrips } from './reels.ts';

/** By the JSON of their requests. */
export type TakenCensuses = ReadonlyMap<string, Census>;

/** Gives the censuses of one game: those already taken, and those small enough to take on the spot. */
export class Censuses {
  /** Those that were needed and too large, but not past the limit. */
  readonly wanted = new Map<string, CensusRequest>();
  private readonly mostUnasked: number;
  private readonly taken: Map<string, Census>;

  constructor(mostUnasked: number = MOST_SCREENS.unasked, taken: TakenCensuses = new Map()) {
    this.mostUnasked = mostUnasked;
    this.taken = new Map(taken);
  }

  /** `code` says why the figure in hand needs it. */
  get(game: Game, request: CensusRequest, code: 'no-shortcut' | 'too-many-cases'): Census {
    const key = JSON.stringify(request);
    const known = this.taken.get(key);
    if (known) return known;
    const screens = weightedStrips(game, request.set).reduce(
      (product, strip) => product * positionsOf(strip).filter(({ weight }) => weight > 0).length,
      1,
    );
    if (screens > MOST_SCREENS.asked) refuseOdds({ code });
    if (screens > this.mostUnasked) {
      this.wanted.set(key, request);
      refuseOdds({ code, screensToPlay: screens });
    }
    const taker = new CensusTaker(game, request);
    const census = taker.take(0);
    for (let part = 1; part < taker.parts; part++) addCensus(census, taker.take(part));
    this.taken.set(key, census);
    return census;
  }
}
