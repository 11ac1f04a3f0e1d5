import type { JSX } from 'preact';
import { PAYTABLE } from '../../src/explainers/paytable/messages.ts';
import { type PaytableState, paytable } from '../../src/explainers/paytable/paytable.ts';
import { WIDGETS } from '../../src/figures/widget-messages.ts';
import { explainStake } from '../../src/rules/lines/working.ts';
import { AmountField } from '../widgets/AmountField.tsx';
import { Bars } from '../widgets/Bars.tsx';
import { Choice } from '../widgets/Choice.tsx';
import { Formula } from '../widgets/Formula.tsx';
import { Frame } from '../widgets/Frame.tsx';
import { Glyph } from '../widgets/Glyph.tsx';
import { Stepper } from '../widgets/Stepper.tsx';
import { Table } from '../widgets/Table.tsx';
import { Value } from '../widgets/Value.tsx';
import { appearancesIn } from '../widgets/appearance.ts';
import { type IslandProps, useCalculator } from '../widgets/hooks/use-calculator.ts';

/** A game's rates, in the unit that the reader picks. */
export default function Paytable(props: IslandProps<PaytableState>): JSX.Element {
  const live = useCalculator(paytable, props);
  const { state, lang } = live;
  const { game, stake, lengths, rows } = live.view;
  const say = { ...WIDGETS[lang], ...PAYTABLE[lang] };
  const appearanceOf = appearancesIn(game, lang);
  const units = [...(game.lines ? (['lineBets'] as const) : []), 'bets', 'money'] as const;
  const caption = `${say.units[state.unit]} ${say.per[game.lines ? 'lines' : 'ways']}`;
  const best = rows[0]!.symbols[0]!;
  const runs = rows[0]!.rates.flatMap((rate, index) => (rate ? { length: lengths[index]!, rate } : []));
  const labels = Object.fromEntries(
    [runs[0]!, runs.at(-1)!].map(({ length }) => [`${best}.${length}`, say.runOf(length, appearanceOf(best).name)]),
  );

  return (
    <Frame
      live={live}
      summary={caption}
      labels={labels}
      isPictureResult
      picture={
        <Bars
          label={caption}
          bars={runs.map(({ length, rate }) => ({
            label: (
              <span role="img" aria-label={say.runOf(length, appearanceOf(best).name)}>
                {Array.from({ length }, (_, reel) => (
                  <Glyph key={reel} appearance={appearanceOf(best)} />
                ))}
              </span>
            ),
            amount: rate,
          }))}
        />
      }
      controls={
        <div class="row">
          <Choice
            label={say.unit}
            options={units.map((unit) => [unit, say.units[unit]])}
            value={state.unit}
            onChange={(unit) => live.update({ unit })}
          />
          <AmountField label={game.lines ? say.lineBet : say.bet} money {...live.bindAmount('bet')} />
          {game.lines && (
            <>
              <Stepper label={say.activeLines} {...live.bindWhole('activeLines')} />
              <Formula of={explainStake(stake)} />
            </>
          )}
        </div>
      }
      working={
        <Table caption={caption} headings={[say.symbol, ...lengths]}>
          {rows.map(({ symbols, rates }) => (
            <tr key={symbols[0]}>
              <th scope="row">
                {symbols.map((id) => (
                  <span key={id} class="named-symbol">
                    <Glyph appearance={appearanceOf(id)} /> {appearanceOf(id).name}{' '}
                  </span>
                ))}
              </th>
              {rates.map((rate, index) => (
                <td key={index}>
                  {rate ? (
                    <Value of={rate} name={`${symbols[0]}.${lengths[index]}`} bare />
                  ) : (
                    <span class="sr-only">{say.noPay}</span>
                  )}
                </td>
              ))}
            </tr>
          ))}
        </Table>
      }
    />
  );
}
