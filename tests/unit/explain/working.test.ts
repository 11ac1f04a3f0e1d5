import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Equation, type Token, tokenise } from '../../../src/explain/formula.ts';
import { explainNet } from '../../../src/explain/working.ts';
import { playRound, toGame } from '../../../src/rulebook/scoring.ts';
import { explainWin, workingOf } from '../../../src/rulebook/working.ts';
import { explainStake } from '../../../src/rules/lines/working.ts';
import { roundOf, smallGame } from '../support/examples.ts';
import { gamesWithRounds } from '../support/rounds.ts';
import { everyRule } from '../support/twists.ts';

const METHODS = { '×': 'mul', '÷': 'div', '+': 'add', '−': 'sub' };

/** Works the tokens out as a reader would, so that a missing bracket fails as surely as a wrong figure. */
function workOut(tokens: Token[]) {
  const chain = (operators: Token[], operand) => () => {
    let value = operand();
    while (operators.includes(tokens[0])) value = value[METHODS[tokens.shift() as string]](operand());
    return value;
  };
  const figureOrBracket = () => {
    const token = tokens.shift()!;
    if (typeof token !== 'string') return token.value;
    const inner = sum();
    expect([token, tokens.shift()]).toEqual(['(', ')']);
    return inner;
  };
  const sum = chain(['+', '−'], chain(['×', '÷'], figureOrBracket));
  return sum();
}

function expectTrue(equation: Equation) {
  const tokens = tokenise(equation);
  expect(workOut(tokens).toFraction()).toBe(equation.right.value.toFraction());
  expect(tokens).toEqual(['=', equation.right]);
}

test.each(['bets', 'money'] as const)('every equation in %s is true, and a working ends on its win', async (unit) => {
  const kinds = new Set();
  await fc.assert(
    fc.property(gamesWithRounds({ known: true }, everyRule), ([game, round]) => {
      const outcome = playRound(toGame(game), { ...round, rules: undefined });
      const { stake } = outcome;
      expectTrue(explainNet(outcome));
      if (game.mode === 'lines') expectTrue(explainStake(stake));
      for (const win of outcome.spins.flatMap(({ wins }) => wins)) {
        const steps = explainWin(win, { stake, unit });
        steps.forEach(expectTrue);
        const paying = steps.findLast(({ right }) => right.unit === unit);
        if (paying) kinds.add(win.kind);
        // With nothing to multiply, the rate is the pay.
        const shown = paying?.right.value ?? win.rate;
        expect(shown.toFraction()).toBe(win.pay.mul(unit === 'money' ? stake.bet : 1).toFraction());
      }
    }),
    { seed: 6, numRuns: 800 },
  );
  expect(kinds).toEqual(new Set(['ways', 'line', 'anywhere', 'cluster', 'scatter', 'expansion']));
});

test('too many different factors to list still make a true working', () => {
  const wilds = [2, 3, 5, 7, 11, 13, 17].map((factor) => ({ id: `W${factor}`, wild: { factor } }));
  const reel = ['A', ...wilds.map(({ id }) => id)].join(' ');
  const symbols = [{ id: 'A', pays: { 5: 1 } }, ...wilds];
  const game = toGame(smallGame({ heights: Array(5).fill(8), symbols, rules: { wildFactors: 'product' } }));
  const { stake, spins } = playRound(game, roundOf(Array(5).fill(reel).join('|')));
  const steps = explainWin(spins[0].wins[0], { stake, unit: 'bets' });
  steps.forEach(expectTrue);
  expect(steps.map(({ right }) => right.value.valueOf())).toEqual([8 ** 5 - 7 ** 5, 59 ** 5 - 58 ** 5]);
});

test('a count is added up reel by reel, and names its wilds and its entry in the paytable', () => {
  const symbols = [{ id: 'A', pays: { 3: 1, 6: 4 } }, { id: 'W', wild: {} }, { id: 'blank' }];
  const game = toGame(smallGame({ mode: 'anywhere', heights: [2, 2, 2], symbols }));
  const { stake, spins } = playRound(game, roundOf('A W | . . | A A'));
  const [win] = spins[0].wins;
  const [counting] = explainWin(win, { stake, unit: 'bets' });
  expect(counting.left).toMatchObject({ operator: '+', operands: [{ reel: 1 }, { reel: 3 }] });
  expectTrue(counting);
  expect(workingOf(win).remark.en(win)).toBe('With 4 cells, counting 1 wild, the rate is the one listed for 3.');
});
