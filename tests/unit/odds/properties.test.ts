import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { GameFile } from '../../../src/engine/files.ts';
import { unwrap } from '../../../src/engine/problem.ts';
import { simulate } from '../../../src/index.ts';
import { computeExtraCopies } from '../../../src/odds/extra-copy.ts';
import { computeOdds } from '../../../src/odds/odds.ts';
import { computeReturns } from '../../../src/odds/returns.ts';
import { ODDS_RULES } from '../../../src/rulebook/odds.ts';
import { toGame } from '../../../src/rulebook/scoring.ts';
import { FACTOR_RULES } from '../../../src/rules/wilds/weight.ts';
import { Budget } from '../../../src/solver/budget.ts';
import { modelsOf } from '../../../src/solver/model.ts';
import { SpinSpread } from '../../../src/solver/spin-spread.ts';
import { type GameShape, games, idsOn, isOrdinary } from '../support/games.ts';
import { exact, total } from '../support/reference.ts';
import { deviation, everySpin, meanOf, roundLaw, roundMoments } from './enumeration.ts';

const SMALL: GameShape = { reels: [2, 4], height: [1, 3], stops: [1, 4], known: true };
const SLOW = 120_000;

const oddsOf = (game: GameFile) => unwrap(computeOdds(toGame(game)));
const fraction = (figure) => exact(figure.exact).toFraction();
const withoutGrowth = (game: GameFile): GameFile => ({
  ...game,
  freeSpins: { ...game.freeSpins, expansion: game.freeSpins?.expansion && {} },
});

function isEndless(game: GameFile) {
  const awards = (free?: object) => meanOf(everySpin({ ...game, freeSpins: {} }, free), ({ awarded }) => awarded);
  return game.freeSpins?.limit === undefined && awards().gt(0) && awards({}).gte(1);
}

async function check(arbitrary: fc.Arbitrary<GameFile>, numRuns: number, test: (game: GameFile) => void) {
  await fc.assert(fc.property(arbitrary, test), { seed: 5, numRuns, endOnFailure: true });
}

const finiteGames = (shape = SMALL) =>
  games(shape)
    .map(withoutGrowth)
    .filter((game) => computeReturns(toGame(game)).ok);

describe('exact odds, against every screen', { timeout: SLOW }, () => {
  it('refuses a game only when its free spins never end', async () => {
    await check(games(SMALL), 100, (game) => {
      const result = computeOdds(toGame(game));
      expect(result.ok ? 'given' : result.problem.code).toBe(isEndless(game) ? 'endless-free-spins' : 'given');
    });
  });

  it('gives every figure of the paid spin', async () => {
    await check(finiteGames(), 300, (game) => {
      const [odds, spins] = [oddsOf(game), everySpin(game)];
      const mean = meanOf(spins, ({ pay }) => pay);
      const pays = spins.map(({ pay }) => pay).sort((a, b) => a.compare(b));
      expect(fraction(odds.baseRtp)).toBe(mean.toFraction());
      expect(fraction(odds.hitRate)).toBe(meanOf(pays, (pay) => Number(pay.gt(0))).toFraction());
      expect(fraction(odds.triggerRate)).toBe(meanOf(spins, ({ awarded }) => Math.sign(awarded)).toFraction());
      expect(fraction(odds.baseMaxPay)).toBe(pays.at(-1)!.toFraction());
      expect(odds.baseSd.value).toBeCloseTo(deviation({ mean, square: meanOf(pays, (pay) => pay.mul(pay)) }), 6);
      expect(odds.distribution.value!.flatMap(({ pay, screens }) => Array(Number(screens)).fill(exact(pay)))).toEqual(
        pays,
      );

      const wins = spins.flatMap((spin) => spin.wins);
      for (const part of odds.contributions) {
        const own = wins.filter(({ symbol, length }) => symbol === part.symbol && length === part.length);
        expect(fraction(part.rtp)).toBe(total(own).div(spins.length).toFraction());
      }
      expect(total(odds.contributions.map(({ rtp }) => ({ pay: exact(rtp.exact) })))).toEqual(mean);
    });
  });

  it('gives the same figures by the methods kept for games too large for a distribution', async () => {
    await check(finiteGames({ ...SMALL, reels: [2, 5], stops: [2, 8] }), 200, (game) => {
      const [{ base, tables }] = modelsOf(toGame(game), ODDS_RULES, new Budget(Infinity));
      const [odds, spread] = [oddsOf(game), new SpinSpread(base)];
      const square = odds.baseSd.value! ** 2 + odds.baseRtp.value! ** 2;
      expect(spread.hitRate().toFraction()).toBe(fraction(odds.hitRate));
      expect(exact(spread.maxPay()).div(tables.unitsPerBet).toFraction()).toBe(fraction(odds.baseMaxPay));
      expect(spread.moments().meanSquare / tables.unitsPerBet ** 2 / (1 + square)).toBeCloseTo(
        square / (1 + square),
        10,
      );
    });
  });

  it('gives the round, each special symbol and the buy', async () => {
    const withBonus = finiteGames({ ...SMALL, reels: [2, 3], stops: [2, 5] }).filter(
      (game) => unwrap(computeReturns(toGame(game))).bonus !== undefined,
    );
    await check(withBonus, 200, (game) => {
      const [odds, spins] = [oddsOf(game), everySpin(game)];
      const specials = game.freeSpins?.expansion
        ? game.symbols.filter(isOrdinary)
        : [{ id: undefined, specialWeight: 1 }];
      const weights = meanOf(specials, ({ specialWeight }) => exact(specialWeight));
      const mixed = (paid) => {
        const each = specials.map(({ id, specialWeight }) => ({ ...roundMoments(game, paid, id), specialWeight }));
        const mix = (field) => meanOf(each, (one) => one[field].mul(exact(one.specialWeight))).div(weights);
        return { each, mean: mix('mean'), square: mix('square') };
      };
      const round = mixed(spins);
      expect(fraction(odds.rtp)).toBe(round.mean.toFraction());
      expect(Math.abs(odds.roundSd.value! - deviation(round))).toBeLessThan(1e-9 * (1 + round.mean.valueOf()));
      if (game.freeSpins?.expansion) {
        expect(odds.specials.map(({ rtp }) => fraction(rtp))).toEqual(round.each.map(({ mean }) => mean.toFraction()));
      }
      if (game.buyCost) {
        const bought = mixed(spins.filter(({ awarded }) => awarded > 0));
        expect(fraction(odds.buyRtp)).toBe(bought.mean.div(exact(game.buyCost)).toFraction());
      }
    });
  });

  it('withholds a figure exactly when the unknown rule for factors changes it', async () => {
    await check(finiteGames(), 150, (game) => {
      const under = (wildFactors) => oddsOf({ ...game, rules: { ...game.rules, wildFactors } });
      const [unknown, known] = [under('unknown'), FACTOR_RULES.map(under)];
      for (const name of ['rtp', 'baseRtp', 'hitRate', 'triggerRate', 'baseMaxPay']) {
        const agree = known.every((odds) => odds[name].exact === known[0][name].exact);
        expect(unknown[name]).toMatchObject(agree ? known[0][name] : { reason: { code: 'unknown-wild-factors' } });
      }
      expect(unknown.roundSd.value).toBe(unknown.rtp.value === null ? null : known[0].roundSd.value);
    });
  });

  it('gives the change from one more copy at the end of a strip', async () => {
    await check(finiteGames(), 20, (game) => {
      for (const { symbol, changes } of unwrap(computeExtraCopies(toGame(game)))) {
        changes.forEach((change, reel) => {
          if (!idsOn(game, reel).includes(symbol)) return expect(change.reason.code).toBe('not-on-this-reel');
          const base = game.strips!.base.with(reel, [...game.strips!.base[reel], symbol]);
          const after = computeReturns(toGame({ ...game, strips: { ...game.strips, base } }));
          if (!after.ok) return expect(change.reason.code).toBe(after.problem.code);
          expect(
            exact(change.exact)
              .add(exact(oddsOf(game).rtp.exact))
              .toFraction(),
          ).toBe(fraction(after.value.rtp));
        });
      }
    });
  });
});

describe('the simulator, against the exact odds', { timeout: SLOW }, () => {
  it('lands within five standard errors', async () => {
    const rounds = 20_000;
    await check(finiteGames({ ...SMALL, symbols: [2, 40], lines: [1, 40] }), 60, (file) => {
      const game = { ...file, cap: undefined };
      const [odds, sampled] = [oddsOf(game), unwrap(simulate(JSON.parse(JSON.stringify(game)), { rounds, seed: 1 }))];
      const expectNear = (name, sd) =>
        expect(Math.abs(sampled[name].value - odds[name].value)).toBeLessThan((5 * sd) / Math.sqrt(rounds) + 1e-9);
      expectNear('rtp', odds.roundSd.value);
      for (const name of ['hitRate', 'triggerRate'])
        expectNear(name, Math.sqrt(odds[name].value * (1 - odds[name].value)));
    });
  });
});

describe('the simulator, against every course of a round', { timeout: SLOW }, () => {
  /** A scatter on the first reel makes the bonus common. */
  const withBonus = (game: GameFile): GameFile => ({
    ...game,
    symbols: [...game.symbols, { id: 'bonus', scatter: { freeSpins: { 1: 3 } } }],
    freeSpins: { ...game.freeSpins, limit: 4, expansion: game.mode === 'ways' ? { growsTo: 4 } : {} },
    strips: { ...game.strips, base: game.strips!.base.with(0, [...game.strips!.base[0], 'bonus']) },
  });

  function meanOver(game: GameFile) {
    const specials = game.symbols.filter(isOrdinary);
    const weights = total(specials.map(({ specialWeight }) => ({ pay: exact(specialWeight) })));
    const law = specials.flatMap(({ id, specialWeight }) =>
      roundLaw(game, id).map((end) => ({ ...end, chance: end.chance * exact(specialWeight).div(weights).valueOf() })),
    );
    return (valueOf) => law.reduce((sum, end) => sum + end.chance * valueOf(end), 0);
  }

  it('follows caps and growing columns', async () => {
    const rounds = 20_000;
    const met = { capped: 0, grown: 0 };
    await check(
      games({ reels: [2, 3], height: [1, 2], symbols: [2, 3], stops: [1, 3], known: true }).map(withBonus),
      80,
      (game) => {
        const [mean, sampled] = [meanOver(game), unwrap(simulate(game, { rounds, seed: 1 }))];
        const marginOf = (valueOf) =>
          5 * Math.sqrt(Math.max(0, mean((end) => valueOf(end) ** 2) - mean(valueOf) ** 2) / rounds) + 1e-6;
        const [pay, capped] = [(end) => end.pay, (end) => Number(end.isCapped)];
        expect(Math.abs(sampled.rtp.value - mean(pay))).toBeLessThan(marginOf(pay));
        expect(Math.abs((sampled.capRate?.value ?? 0) - mean(capped))).toBeLessThan(marginOf(capped));
        if (mean(capped) > 0.01) met.capped++;
        if (mean(pay) - meanOver(withoutGrowth(game))(pay) > 2 * marginOf(pay)) met.grown++;
      },
    );
    expect(Math.min(met.capped, met.grown), 'games in which each one matters').toBeGreaterThan(5);
  });
});
