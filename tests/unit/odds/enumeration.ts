// The odds at their plainest: every screen goes through the path-by-path reference.
import type Fraction from 'fraction.js';
import type { GameFile } from '../../../src/engine/files.ts';
import { everyPath, exact, referenceSpin } from '../support/reference.ts';

type Spin = ReturnType<typeof referenceSpin>;

export function everySpin(game: GameFile, free?: { special?: string; stored?: number[] }): Spin[] {
  const strips = (free && game.strips!.free) || game.strips!.base;
  const windows = strips.map((strip, reel) =>
    strip.map((_, stop) => Array.from({ length: game.heights[reel] }, (_, row) => strip[(stop + row) % strip.length])),
  );
  return everyPath(windows).map((screen) => referenceSpin(game, screen, { free }));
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

/** The chance of each pay of a whole round, with its cap and its stores. The game needs a limit on free spins. */
export function roundLaw(game: GameFile, special?: string): { pay: number; isCapped: boolean; chance: number }[] {
  const spinsByStores = new Map<string, Spin[]>();
  const spinsWith = (stored: number[]) =>
    spinsByStores.get(`${stored}`) ??
    spinsByStores.set(`${stored}`, everySpin(game, { special, stored })).get(`${stored}`)!;
  const ended = [];
  let open = [{ pay: exact(0), given: 0, stored: undefined, chance: 1 }];
  for (let played = 0; open.length > 0; played++) {
    const next = new Map();
    for (const before of open) {
      const spins = played === 0 ? everySpin(game) : spinsWith(before.stored);
      for (const { pay: won, awarded, stored } of spins) {
        const [pay, chance] = [before.pay.add(won), before.chance / spins.length];
        const given = Math.min(game.freeSpins!.limit!, before.given + awarded);
        const isCapped = game.cap !== undefined && pay.gte(exact(game.cap));
        const key = `${pay.toFraction()} ${given} ${stored}`;
        if (isCapped || given === played)
          ended.push({ pay: (isCapped ? exact(game.cap) : pay).valueOf(), isCapped, chance });
        else next.set(key, { pay, given, stored, chance: chance + (next.get(key)?.chance ?? 0) });
      }
    }
    open = [...next.values()];
  }
  return ended;
}
