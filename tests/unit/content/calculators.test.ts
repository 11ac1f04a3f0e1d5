import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cycle } from '../../../src/calculators/cycle.ts';
import { allLines, ownLines, sideBySide } from '../../../src/calculators/lesson/screens.ts';
import { smallGame } from '../../../src/calculators/lesson/small-game.ts';
import { twoBooks } from '../../../src/calculators/lesson/two-books.ts';
import { units } from '../../../src/calculators/lesson/units.ts';
import { paytable } from '../../../src/calculators/paytable.ts';
import { raSpin } from '../../../src/calculators/ra-spin.ts';
import { retriggers } from '../../../src/calculators/retriggers.ts';
import { risk } from '../../../src/calculators/risk.ts';
import { sampling } from '../../../src/calculators/sampling.ts';
import { sandsBonus } from '../../../src/calculators/sands-bonus.ts';
import { sandsBuy } from '../../../src/calculators/sands-buy.ts';
import { sandsColumns } from '../../../src/calculators/sands-columns.ts';
import { sandsScreen } from '../../../src/calculators/sands-screen.ts';
import { ways } from '../../../src/calculators/ways.ts';
import { wilds } from '../../../src/calculators/wilds.ts';
import { attempt } from '../../../src/engine/problem.ts';
import { applyEdits, toEdits } from '../../../src/formats/link.ts';
import { formatQuantity } from '../../../src/i18n/numbers.ts';
import { describeProblem } from '../../../src/rulebook/problems.ts';
import { nthWay } from '../../../src/rules/ways/listing.ts';

const LESSON = { allLines, ownLines, sideBySide, smallGame, twoBooks, units };
const ODDS = { cycle, retriggers, sampling };
const CALCULATORS = {
  ...LESSON,
  ...ODDS,
  paytable,
  raSpin,
  risk,
  sandsBonus,
  sandsBuy,
  sandsColumns,
  sandsScreen,
  ways,
  wilds,
};
const SCRAPS = [
  '',
  '0',
  '1',
  '9',
  '-',
  '.',
  ',',
  '|',
  '"',
  '/',
  ' / ',
  ' ',
  'e99',
  'wild',
  'book',
  'scarab3',
  '__proto__',
];

describe.each(Object.entries(CALCULATORS))('%s', (_, { fields, defaults, compute, figures }) => {
  test('a mangled link gives figures that survive a new link, or a message; never a crash', () => {
    const mangling = fc.tuple(
      fc.constantFrom(...Object.keys(fields)),
      fc.nat(70),
      fc.nat(70),
      fc.constantFrom(...SCRAPS),
    );
    fc.assert(
      fc.property(mangling, ([key, from, cut, scrap]) => {
        const text = fields[key].write(defaults[key]);
        const at = from % (text.length + 1);
        const result = attempt(() => {
          const state = applyEdits(fields, defaults, { [key]: text.slice(0, at) + scrap + text.slice(at + cut) });
          expect(applyEdits(fields, defaults, toEdits(fields, defaults, state))).toEqual(state);
          return Object.values(figures(compute(state))).map((figure) => formatQuantity(figure, 'fr'));
        });
        expect(result.ok ? result.value.join() : describeProblem(result.problem, 'fr')).not.toMatch(
          /NaN|Infinity|∞|undefined|^$/,
        );
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

test('stepping through ways passes over those made of wilds alone', () => {
  const isWild = (reel, row) => reel === 2 || row === 1;
  const rows = [[1, 2], [3], [1, 2]];
  expect([0, 1, 2].map((index) => nthWay(rows, index, isWild))).toEqual([
    [1, 3, 2],
    [2, 3, 1],
    [2, 3, 2],
  ]);
});
