import type { JSX } from 'preact';
import type { Change } from '../../../src/lab/document.ts';
import { isOrdinary } from '../../../src/lab/fit.ts';
import { LAB_ODDS, reasonInLab } from '../../../src/lab/messages/odds.ts';
import { setRule } from '../../../src/lab/rule-edits.ts';
import { FACTOR_RULE_NAMES } from '../../../src/rules/wilds/messages.ts';
import { FACTOR_RULES } from '../../../src/rules/wilds/weight.ts';
import type { Figure } from '../../../src/solver/figure.ts';
import type { OddsProblem, Reason } from '../../../src/solver/reasons.ts';
import { Action } from '../Action.tsx';
import { useLab } from '../lab-context.ts';

export const SIMULATE_BUTTON = 'lab-simulate';

const equalWeights: Change = ({ game }) => ({
  game: {
    ...game,
    symbols: game.symbols.map((symbol) => (isOrdinary(symbol) ? { ...symbol, specialWeight: 1 } : symbol)),
  },
});

export function reasonsIn(figures: readonly (Figure | undefined)[]): Reason[] {
  return figures.flatMap((figure) => (figure?.value === null ? figure.reason : []));
}

/** Why figures are unavailable, each reason once, with the control that mends it. */
export function Obstacles({ of }: { of: readonly (Reason | OddsProblem)[] }): JSX.Element {
  const { game, lang, tab, edit } = useLab();
  const say = LAB_ODDS[lang];
  const button = (label: string, run: () => void): JSX.Element => <Action key={label} label={label} run={run} />;

  function mendsFor(code: string): JSX.Element[] {
    if (code === 'unknown-special-weights') return [button(say.equalWeights, () => edit(equalWeights))];
    if (code === 'unknown-wild-factors') {
      return FACTOR_RULES.map((rule) =>
        button(FACTOR_RULE_NAMES[lang][rule], () => edit(setRule('wildFactors', rule))),
      );
    }
    const canBeSampled =
      ['growing-columns', 'too-many-cases', 'limit-too-high'].includes(code) ||
      (code === 'endless-free-spins' && game.cap !== undefined);
    const goThere = (): void => document.getElementById(SIMULATE_BUTTON)?.focus();
    return canBeSampled && tab === 'odds' ? [button(say.toSimulation, goThere)] : [];
  }

  return (
    <>
      {[...new Map(of.map((reason) => [reason.code, reason]))].map(([code, reason]) => (
        <div key={code} class="odds-obstacle">
          <p>{reasonInLab(reason, lang)}</p>
          <div class="options">{mendsFor(code)}</div>
        </div>
      ))}
    </>
  );
}
