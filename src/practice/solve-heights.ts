import { type Amount, ONE, ratio } from '../engine/amount.ts';
import { type Equation, operation, term } from '../explain/formula.ts';
import { heightsOf } from '../figures/screen-edits.ts';
import { possibleWays } from '../rules/ways/listing.ts';
import { waysEquation } from '../rules/ways/working.ts';
import type { Question } from './question.ts';
import { type Solution, figureSolution } from './solution.ts';
import { addedUp } from './solve-ways.ts';

// The exercises on the size of a screen whose reels change height.

export function solveRoom({ screen }: Question<'room'>): Solution {
  const heights = heightsOf(screen);
  const step = waysEquation(heights, possibleWays(heights));
  return figureSolution(step.right, [step], {
    added: addedUp(heights),
    'tallest-assumed': ratio(possibleWays(heights.map(() => Math.max(...heights)))),
  });
}

const meanOf = (heights: number[]): Amount => addedUp(heights).div(heights.length);

function solveMean(choices: number[][]): Solution {
  const means = choices.map((heights, reel): Equation => ({
    left: operation(
      '÷',
      operation('+', ...heights.map((height) => term('number', height))),
      term('number', heights.length),
    ),
    right: { ...term('number', meanOf(heights)), reel: reel + 1 },
  }));
  const heights = means.map(({ right }) => right.value.valueOf());
  const product = waysEquation(heights, possibleWays(heights));
  const [fewest, most] = [0, -1].map((end) => possibleWays(choices.map((each) => each.at(end)!)));
  return figureSolution(product.right, [...means, product], {
    'tallest-assumed': ratio(most!),
    midpoint: meanOf([fewest!, most!]),
    added: addedUp(heights),
  });
}

function solveChance(choices: number[][]): Solution {
  const sizes = choices.map(({ length }) => length);
  const screens = possibleWays(sizes);
  const counting: Equation = { left: waysEquation(sizes, screens).left, right: term('number', screens, 'allScreens') };
  const sharing: Equation = {
    left: operation('÷', term('number', 1), counting.right),
    right: term('percent', ONE.div(screens)),
  };
  return figureSolution(sharing.right, [counting, sharing], {
    'one-reel': ONE.div(Math.max(...sizes)),
    added: addedUp(sizes).inverse(),
  });
}

export function solveHeights({ choices, asked }: Question<'heights'>): Solution {
  return asked === 'mean' ? solveMean(choices) : solveChance(choices);
}
