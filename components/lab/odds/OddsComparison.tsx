import type { JSX } from 'preact';
import { LAB_ODDS } from '../../../src/lab/messages/odds.ts';
import { LAB_STRIPS } from '../../../src/lab/messages/strips.ts';
import { type BestFigure, exactRowsOf, bestFigure, sampledFigure } from '../../../src/lab/odds/best-figure.ts';
import type { FigureId } from '../../../src/lab/odds/rows.ts';
import type { Study } from '../../../src/lab/odds/study.ts';
import { formatChange } from '../../../src/odds/figure-messages.ts';
import { Table } from '../../widgets/Table.tsx';
import { useLab } from '../lab-context.ts';
import { BestValue, basisOf } from './BestValue.tsx';
import { useStudy } from './use-study.ts';
import './odds.css';

const ALWAYS: FigureId[] = ['rtp', 'hitRate'];
const IF_LISTED: FigureId[] = ['baseRtp', 'triggerRate', 'buyRtp', 'baseMaxPay', 'baseSd', 'roundSd'];

/** The odds of A and of B, side by side. */
export function OddsComparison(): JSX.Element {
  const { game, pinned, lang } = useLab();
  const say = LAB_ODDS[lang];
  const studies = [useStudy(pinned?.game, 'odds'), useStudy(game, 'odds')];
  const listed = studies.flatMap((study) => (study ? exactRowsOf(study).map(({ id }) => id) : []));

  function describeChange(a?: BestFigure, b?: BestFigure): string {
    if (!a || !b || !('row' in a) || !('row' in b)) return '–';
    const [{ unit }, change] = [b.row, b.value - a.value];
    const text =
      unit === 'percent'
        ? `${formatChange(100 * change, lang)} ${say.points(100 * change)}`
        : `${formatChange(change, lang)} ${say.units[unit](change)}`;
    return a.kind === 'exact' && b.kind === 'exact' ? text : `≈\u00a0${text}`;
  }

  function drawRow(id: FigureId, reader = bestFigure): JSX.Element {
    const name = reader === bestFigure ? id : `sampled.${id}`;
    const readings = studies.map((study) => study && reader(study, id));
    const bases = readings.map((reading, side) => reading && basisOf(reading, studies[side] as Study, lang));
    const notes =
      bases[0] === bases[1] ? bases.slice(1) : bases.map((basis, side) => basis && `${'AB'[side]} · ${basis}`);
    return (
      <tr key={name}>
        <th scope="row">
          {say.names[id]}
          {notes.map((note) => note && <small class="odds-basis">{note}</small>)}
        </th>
        {readings.map((reading, side) => (
          <td key={side}>
            {reading ? (
              <BestValue of={reading} name={`${'ab'[side]}.odds.${name}`} />
            ) : (
              <span class="odds-absent">{LAB_STRIPS[lang].noStrips}</span>
            )}
          </td>
        ))}
        <td data-figure={`change.${name}`}>{describeChange(...readings)}</td>
      </tr>
    );
  }

  // The exact RTP comes before the cap, so only samples can compare two caps.
  const comparesCaps = studies.some((study) => study?.run?.result?.capRate);
  return (
    <div class="odds-comparison">
      <Table caption={say.comparison} headings={[say.figure, 'A', 'B', 'B − A']}>
        {[...ALWAYS, ...IF_LISTED.filter((id) => listed.includes(id))].map((id) => drawRow(id))}
        {comparesCaps &&
          studies.some((study) => study && bestFigure(study, 'rtp').kind === 'exact') &&
          drawRow('rtp', sampledFigure)}
        {comparesCaps && drawRow('capRate', sampledFigure)}
      </Table>
    </div>
  );
}
