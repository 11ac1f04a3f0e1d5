import { range } from 'es-toolkit/math';
import type { JSX } from 'preact';
import { readAmount } from '../../src/engine/amount.ts';
import { EVENINGS_DRAWN, EVENING_LENGTHS, type EveningsState, evenings } from '../../src/explainers/odds/evenings.ts';
import { ROUNDS } from '../../src/explainers/odds/round-messages.ts';
import { RIVALS, type Rival } from '../../src/explainers/odds/same-return.ts';
import { WIDGETS } from '../../src/figures/widget-messages.ts';
import { formatQuantity } from '../../src/i18n/numbers.ts';
import { quantity } from '../../src/i18n/quantity.ts';
import { Choice } from '../widgets/Choice.tsx';
import { Frame } from '../widgets/Frame.tsx';
import { Readout, type ReadoutLabels, summarise } from '../widgets/Readout.tsx';
import { Stepper } from '../widgets/Stepper.tsx';
import { Table } from '../widgets/Table.tsx';
import { type IslandProps, useCalculator } from '../widgets/hooks/use-calculator.ts';
import { AwardStepper } from './AwardStepper.tsx';
import { Balances, BothGames } from './Balances.tsx';

/** The same bankroll on two games of one RTP: a few evenings of each, and the chances over many. */
export default function Evenings(props: IslandProps<EveningsState>): JSX.Element {
  const live = useCalculator(evenings, props);
  const { state, view, figures, lang } = live;
  const say = ROUNDS[lang];
  const rounds = Number(state.rounds);
  const labelsOf = (rival: Rival): ReadoutLabels => ({
    [`${rival}.lasts`]: say.lasts,
    [`${rival}.ahead`]: say.ahead,
  });
  const endOf = (balances: number[]): string =>
    balances.length > rounds
      ? say.endsWith(formatQuantity(quantity('bets', readAmount(String(balances.at(-1)))), lang))
      : say.runsOut(balances.length - 1);

  return (
    <Frame
      live={live}
      layout="paired"
      summary={RIVALS.map((rival) => `${say.games[rival]}. ${summarise(labelsOf(rival), figures, lang)}`).join(' ')}
      isPictureResult
      picture={<Balances state={state} view={view} />}
      headline={<BothGames>{(rival) => <Readout labels={labelsOf(rival)} figures={figures} />}</BothGames>}
      controls={
        <div class="row">
          <Stepper label={say.bankroll} {...live.bindWhole('bankroll')} />
          <Choice
            label={say.length}
            options={EVENING_LENGTHS.map((length) => [length, length] as const)}
            value={state.rounds}
            onChange={(length) => live.update({ rounds: length })}
          />
          <AwardStepper live={live} />
          <Stepper label={say.seed} {...live.bindWhole('seed')} />
        </div>
      }
      working={
        <>
          <p class="note">{say.sampled(EVENINGS_DRAWN)}</p>
          <details class="chart-table">
            <summary>{WIDGETS[lang].asTable}</summary>
            <Table caption={say.endings} headings={[say.evening, ...RIVALS.map((rival) => say.games[rival])]}>
              {range(EVENINGS_DRAWN).map((evening) => (
                <tr key={evening}>
                  <th scope="row">{evening + 1}</th>
                  {RIVALS.map((rival) => (
                    <td key={rival}>{endOf(view[rival].balances[evening]!)}</td>
                  ))}
                </tr>
              ))}
            </Table>
          </details>
        </>
      }
    />
  );
}
