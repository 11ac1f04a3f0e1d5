import type { JSX } from 'preact';
import { formatOneIn } from '../../../src/figures/tail.ts';
import type { Lang } from '../../../src/i18n/language.ts';
import { LAB_ODDS, formatValue } from '../../../src/lab/messages/odds.ts';
import { LAB_SIMULATION } from '../../../src/lab/messages/simulation.ts';
import { LAB_ROUND } from '../../../src/lab/messages/whole-round.ts';
import { formatDecimal } from '../../../src/odds/figure-messages.ts';
import { LEAST_CHANCE, type RoundFigure } from '../../../src/odds/round/figures.ts';
import type { Unavailable } from '../../../src/solver/figure.ts';
import { useLang } from '../../widgets/hooks/figure-context.ts';

type Unit = 'percent' | 'bets' | 'oneIn';

/** Rounding errors are not shown as chances. */
export const chanceIn = ({ value }: RoundFigure): number => (value < LEAST_CHANCE ? 0 : value);

/** The figure, and its interval if it was sampled. */
function describe(figure: RoundFigure, unit: Unit, lang: Lang): [value: string, interval?: string] {
  const { value, interval } = figure;
  const { between } = LAB_SIMULATION[lang];
  if (unit !== 'oneIn') {
    const write = (edge: number): string => formatValue(edge, unit, lang);
    const shown = unit === 'percent' ? chanceIn(figure) : value;
    const low = interval && (unit === 'bets' ? formatDecimal(interval[0], lang) : write(interval[0]));
    return [write(shown), interval && between(low!, write(interval[1]))];
  }
  const say = LAB_ROUND[lang];
  const write = (chance: number): string => formatOneIn(chance, lang);
  if (!interval) return [chanceIn(figure) > 0 ? write(value) : say.tooRare];
  return value === 0
    ? [say.unseen, say.atMost(write(interval[1]))]
    : [write(value), between(write(interval[0]), write(interval[1]))];
}

interface Props {
  of?: RoundFigure | Unavailable;
  unit: Unit;
  name: string;
}

/** A figure of the whole round, over how it was got. */
export function RoundValue({ of, unit, name }: Props): JSX.Element {
  const lang = useLang();
  const say = LAB_ODDS[lang];
  if (!of || of.value === null) return <span class="odds-absent">{say.unavailable}</span>;
  const [value, interval] = describe(of, unit, lang);
  return (
    <>
      <strong data-figure={name}>{value}</strong>
      <small class="odds-basis">{[say[of.method], interval].filter(Boolean).join(', ')}</small>
    </>
  );
}
