import { times } from '../../engine/factor.ts';
import { chancesOf } from '../../solver/bonus-length.ts';
import type { Outcomes } from '../../solver/census.ts';
import { coursesOf } from '../../solver/courses.ts';
import { toNumber } from '../../solver/figure.ts';
import type { Model } from '../../solver/model.ts';
import { refuseOdds } from '../../solver/reasons.ts';
import { spreadOf } from '../../solver/spin-spread.ts';
import { gcd } from '../simulation/weighted-draw.ts';
import type { PayLaw } from './law.ts';
import { type SpinLaw, chancesOfRound, lengthFor } from './transform.ts';

/** Steps of the lattice: the most that fit in memory, and the most that are taken beyond what was asked for. */
const MOST_STEPS = 2 ** 20;
const SPARE_STEPS = 2 ** 17;
/** In points of an FFT, times the work at each: a few seconds. */
const MOST_WORK = 2 ** 25;
const POINTS_PER_WORK = 16;

/** How far up a law without a cap must tell pays apart, and how far it would be good to; in units. */
export interface Reach {
  needed: number;
  wished: number;
}

const paysIn = (outcomes: Outcomes): number[] => [...outcomes.values()].flatMap((pays) => [...pays.keys()]);

function onLattice(outcomes: Outcomes, toSteps: (units: number) => number): SpinLaw {
  const screens = [...outcomes.values()].flatMap((pays) => [...pays.values()]).reduce((total, more) => total + more);
  return new Map(
    [...outcomes].map(([spins, pays]) => [
      spins,
      [...pays].map(([units, count]) => [toSteps(units), Number(count) / Number(screens)] as const),
    ]),
  );
}

/**
 * The pay of the rounds that begin with one of these paid spins, within 10⁻⁹. It refuses where free spins depend on
 * one another, or past its budget. The law's last pay is the cap, or `reach`.
 */
export function computeRest(
  model: Model,
  triggering: Outcomes,
  { needed, wished }: Reach,
): { rest: PayLaw; reach: number } {
  const { tables, base, free, draws, rules } = model;
  const { capUnits, freeFactor, spinLimit } = tables;
  const kinds = draws[0]!.map(({ feature, chance }) => {
    if (feature && !free.meanFeature(feature, 'later').equals(free.meanFeature(feature)))
      refuseOdds(rules.draw.ifSpinsDiffer);
    return { chance: toNumber(chance), outcomes: spreadOf(free).outcomes(feature) };
  });
  const freePays = kinds.flatMap(({ outcomes }) => paysIn(outcomes).map((units) => times(units, freeFactor)));
  const step =
    [...paysIn(triggering), ...freePays].filter((units) => units < capUnits).reduce(gcd, 0) || tables.unitsPerBet;

  const courses = spinLimit < Infinity ? coursesOf(chancesOf(base), chancesOf(free), spinLimit) : undefined;
  const workPerPoint = kinds.length * free.awards().size * (1 + (courses?.points ?? 0) / POINTS_PER_WORK);
  const affordable = Math.min(MOST_STEPS, 2 ** Math.floor(Math.log2(MOST_WORK / workPerPoint / 2)));
  const wanted = capUnits < Infinity ? capUnits / step : Math.max(needed / step, Math.min(wished / step, SPARE_STEPS));
  const steps = Math.min(Math.ceil(wanted), affordable);
  if (lengthFor(steps) * workPerPoint > MOST_WORK || (capUnits < Infinity && steps < wanted))
    refuseOdds({ code: 'too-many-cases' });

  const chances = chancesOfRound(
    onLattice(triggering, (units) => units / step),
    kinds.map(({ chance, outcomes }) => ({
      chance,
      free: onLattice(outcomes, (units) => times(units, freeFactor) / step),
    })),
    steps,
    courses,
  );
  const beyond = 1 - chances.reduce((total, chance) => total + chance);
  const last = Math.min(capUnits, steps * step);
  // Pays that are not told apart must be too rare to show in any figure.
  if (last < Math.min(needed, capUnits) && beyond > 1e-9) refuseOdds({ code: 'too-many-cases' });
  const rest = {
    pays: new Float64Array(steps + 1).map((_, at) => Math.min(last, at * step)),
    chances: new Float64Array(steps + 1).fill(beyond),
  };
  rest.chances.set(chances);
  return { rest, reach: capUnits < Infinity ? Infinity : last };
}
