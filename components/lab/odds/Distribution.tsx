import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { capitalised } from '../../../src/i18n/language.ts';
import { formatCompact } from '../../../src/i18n/numbers.ts';
import { LAB_ODDS, describeBasis } from '../../../src/lab/messages/odds.ts';
import { bandsOf } from '../../../src/lab/odds/rows.ts';
import { formatDecimal, formatPercent, percentAxis } from '../../../src/odds/figure-messages.ts';
import type { Odds, PayChance } from '../../../src/odds/odds.ts';
import { Chart } from '../../widgets/Chart.tsx';
import { Section } from '../Section.tsx';
import { useLab } from '../lab-context.ts';
import { Obstacles } from './Obstacles.tsx';

function Bands({ pays }: { pays: PayChance[] }): JSX.Element {
  const { game, lang } = useLab();
  const say = LAB_ODDS[lang];
  const bands = useMemo(() => bandsOf(pays), [pays]);
  const describeBand = (from: number): string =>
    say.band(formatDecimal(from, lang), formatDecimal(bands.find((band) => band.from === from)!.under, lang));
  return (
    <>
      <p>{say.paysNothing(formatPercent(pays[0]!.value === 0 ? pays[0]!.chance : 0, lang))}</p>
      {bands.length > 0 && (
        <Chart
          kind="bars"
          title={capitalised(describeBasis('exact', 'paid', game, lang))}
          x={{
            label: say.bandAxis,
            format: describeBand,
            tick: (from) => (from === 0 ? '<1' : formatCompact(from, lang)),
          }}
          y={percentAxis('', lang)}
          xs={bands.map(({ from }) => from)}
          series={[
            { name: say.ofSpins, values: bands.map(({ chance }) => chance) },
            { name: say.ofRtp, values: bands.map(({ rtp }) => rtp) },
          ]}
        />
      )}
    </>
  );
}

/** How often the paid spin wins each size of pay, and what each size adds to the RTP. */
export function Distribution({ of }: { of?: Odds['distribution'] }): JSX.Element {
  const say = LAB_ODDS[useLab().lang];
  return (
    <Section title={say.distribution}>
      {!of && <p class="note odds-awaited">{say.pending}</p>}
      {of && (of.value === null ? <Obstacles of={[of.reason]} /> : <Bands pays={of.value} />)}
    </Section>
  );
}
