// The odds at their plainest: every screen goes through the path-by-path reference.
import { groupBy, memoize, sumBy } from 'es-toolkit';
import type Fraction from 'fraction.js';
import type { GameFile } from '../../../src/engine/files.ts';
import { isOrdinary } from '../support/games.ts';
import { everyPath, exact, referenceSpin } from '../support/reference.ts';

type Spin = ReturnType<typeof referenceSpin>;

/** Each screen is listed as many times as it weighs. */
export function everySpin(game: GameFile, free?: { special?: string; stored?: number[] }): Spin[] {
  const set = free && game.strips!.free ? 'free' : 'base';
  const positions = game.strips![set]!.map((strip, reel) =>
    strip.flatMap((_, stop) =>
      Object.entries(game.heightWeights?.[reel] ?? { [game.heights[reel]]: 1 }).map(([height, share]) => ({
        idAt: (row: number) => strip.at((stop + row) % strip.length)!,
        height: Number(height),
        weight: share * (game.stopWeights?.[set]?.[reel][stop] ?? 1),
      })),
    ),
  );
  return everyPath(positions.map((list) => list.filter(({ weight }) => weight > 0))).flatMap((reels) => {
    const screen = reels.map(({ idAt, height }) => Array.from({ length: height }, (_, row) => idAt(row)));
    const spin = referenceSpin(game, screen, { free, above: (reel, depth) => reels[reel].idAt(-depth) });
    return Array<Spin>(reels.reduce((times, { weight }) => times * weight, 1)).fill(spin);
  });
}

export const meanOf = <T>(items: T[], valueOf: (item: T) => Fraction | number) =>
  items.reduce((sum, item) => sum.add(valueOf(item)), exact(0)).div(items.length);

interface Moments {
  mean: Fraction;
  square: Fraction;
}

const NOTHING = { mean: exact(0), square: exact(0) };

/** A spin, and whatever follows its award. */
function followedBy(spins: Spin[], rest: (awarded: number) => Moments): Moments {
  return {
    mean: meanOf(spins, ({ pay, awarded }) => pay.add(rest(awarded).mean)),
    square: meanOf(spins, ({ pay, awarded }) => pay.mul(pay.add(rest(awarded).mean.mul(2))).add(rest(awarded).square)),
  };
}

/** What a bonus pays, by the free spins that start it. Under a limit, every course of the bonus is followed. */
function bonusOf(spins: Spin[], limit?: number): (awarded: number) => Moments {
  if (limit !== undefined) {
    const known = new Map<string, Moments>();
    const from = (played: number, given: number): Moments => {
      if (played === given) return NOTHING;
      const key = `${played},${given}`;
      if (!known.has(key))
        known.set(
          key,
          followedBy(spins, (more) => from(played + 1, Math.min(limit, given + more))),
        );
      return known.get(key)!;
    };
    return (awarded) => from(0, Math.min(limit, awarded));
  }
  // One spin with all its offspring is a spin followed by so many copies of itself: solve for its mean, then its square.
  const ending = exact(1).sub(meanOf(spins, ({ awarded }) => awarded));
  const mean = meanOf(spins, ({ pay }) => pay).div(ending);
  const copies = (square: Fraction) => (count: number) => ({
    mean: mean.mul(count),
    square: square.mul(count).add(mean.mul(mean).mul(count * (count - 1))),
  });
  return copies(followedBy(spins, copies(exact(0))).square.div(ending));
}

/** Over the given paid spins, with this special symbol and columns that never grow. */
export function roundMoments(game: GameFile, paid: Spin[], special?: string): Moments {
  const triggers = paid.some(({ awarded }) => awarded > 0);
  return followedBy(paid, triggers ? bonusOf(everySpin(game, { special }), game.freeSpins?.limit) : () => NOTHING);
}

export const deviation = ({ mean, square }: Moments) => Math.sqrt(square.sub(mean.mul(mean)).valueOf());

export interface Ending {
  pay: number;
  isCapped: boolean;
  isBonus: boolean;
  chance: number;
}

/** Spins that leave a round in one state, as one. */
function merged(spins: Spin[]) {
  const alike = groupBy(spins, ({ pay, awarded, stored }) => `${pay.toFraction()} ${awarded} ${stored}`);
  return Object.values(alike).map((group) => ({ ...group[0], share: group.length / spins.length }));
}

function endingsWith(game: GameFile, special: string | undefined, chanceOfSpecial: number): Ending[] {
  const { limit = Infinity, expansion } = game.freeSpins ?? {};
  const spinsWith = memoize((stored: number[]) => merged(everySpin(game, { special, stored })), {
    getCacheKey: String,
  });
  const ended = [];
  let open = [{ pay: exact(0), given: 0, stored: undefined, chance: chanceOfSpecial }];
  for (let played = 0; open.length > 0; played++) {
    const next = new Map();
    for (const before of open) {
      for (const spin of played === 0 ? merged(everySpin(game)) : spinsWith(before.stored)) {
        const [pay, chance] = [before.pay.add(spin.pay), before.chance * spin.share];
        const given = Math.min(limit, before.given + spin.awarded);
        const stored = spin.stored.map((copies) => Math.min(copies, expansion?.growsTo ?? 0));
        const isCapped = game.cap !== undefined && pay.gte(exact(game.cap));
        const key = `${pay.toFraction()} ${given} ${stored}`;
        if (isCapped || given === played)
          ended.push({ pay: (isCapped ? exact(game.cap) : pay).valueOf(), isCapped, isBonus: given > 0, chance });
        else next.set(key, { pay, given, stored, chance: chance + (next.get(key)?.chance ?? 0) });
      }
    }
    open = [...next.values()].filter(({ chance }) => chance > 1e-17);
  }
  return ended;
}

/** How a whole round can end, from following every state of it: special symbol, pay, spins and stores. */
export function everyEnding(game: GameFile): Ending[] {
  if (!game.freeSpins?.expansion) return endingsWith(game, undefined, 1);
  const specials = game.symbols
    .filter(isOrdinary)
    .map(({ id, specialWeight }) => ({ id, weight: exact(specialWeight).valueOf() }));
  return specials.flatMap(({ id, weight }) => endingsWith(game, id, weight / sumBy(specials, (one) => one.weight)));
}

export const meanOver = (endings: Ending[], valueOf: (ending: Ending) => number | boolean) =>
  sumBy(endings, (ending) => ending.chance * Number(valueOf(ending))) / sumBy(endings, ({ chance }) => chance);
