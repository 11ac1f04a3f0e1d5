import { ratio, sum } from '../engine/amount.ts';
import type { Win } from '../engine/wins.ts';
import { type Term, operation, term } from '../explain/formula.ts';
import { explainWin } from '../rulebook/working.ts';
import type { Question } from './question.ts';
import { type Solution, figureSolution } from './solution.ts';
import { WRONG_RULES } from './spin-mistakes.ts';
import { type RuleSpin, playSpin, gameWithRule } from './further-rules.ts';

const UNITS = { ways: 'ways', cells: 'number', bets: 'bets' } as const;

export function solveSpin(question: Question<'spin'>): Solution {
  const { asked } = question;
  const { spins, stake } = playSpin(question);
  const spin = spins[0]!;

  /** The ways of a cascade are asked of its second screen. */
  const counted = (wins: Win[]): Win[] =>
    question.above && asked === 'ways' ? wins.filter(({ step }) => step === 2) : wins;
  const termOf = (win: Win): Term =>
    term(UNITS[asked], asked === 'bets' ? win.pay : win.kind === 'ways' ? win.ways : win.rows.flat().length);
  const answerTo = (wins: Win[]): Term => {
    const values = counted(wins).map((win) => termOf(win).value);
    return term(UNITS[asked], asked === 'cells' ? ratio(Math.max(0, ...values.map(Number))) : sum(values));
  };

  const figure = answerTo(spin.wins);
  const terms = counted(spin.wins).map(termOf);
  const wrong = WRONG_RULES[question.rule]({
    question,
    wins: counted(spin.wins),
    answerTo: (wins) => answerTo(wins).value,
    replay(change, gameChange) {
      const other: RuleSpin = { ...question, ...change };
      return answerTo(playSpin(other, { ...gameWithRule(other), ...gameChange }).spins[0]!.wins).value;
    },
  });
  return {
    ...figureSolution(figure, terms.length > 1 ? [{ left: operation('+', ...terms), right: figure }] : [], wrong),
    spin,
    parts: spin.wins.map((win) => ({
      win,
      steps: counted([win]).flatMap(() =>
        explainWin(win, { stake, unit: 'bets' }).slice(0, asked === 'bets' ? undefined : 1),
      ),
    })),
  };
}
