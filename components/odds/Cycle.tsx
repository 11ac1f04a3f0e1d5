import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { operation, term } from '../../src/explain/formula.ts';
import { type CycleState, type CycleView, cycle } from '../../src/explainers/odds/cycle.ts';
import { CYCLE } from '../../src/explainers/odds/messages.ts';
import { PAYING, known } from '../../src/explainers/odds/tiny-game.ts';
import { heightsOf } from '../../src/figures/screen-edits.ts';
import { WIDGETS } from '../../src/figures/widget-messages.ts';
import type { Lang } from '../../src/i18n/language.ts';
import { FIGURE_NAMES, formatDecimal } from '../../src/odds/figure-messages.ts';
import { AmountField } from '../widgets/AmountField.tsx';
import { Chart } from '../widgets/Chart.tsx';
import { Formula } from '../widgets/Formula.tsx';
import { Frame } from '../widgets/Frame.tsx';
import { Glyph } from '../widgets/Glyph.tsx';
import { Palette } from '../widgets/Palette.tsx';
import type { ReadoutLabels } from '../widgets/Readout.tsx';
import { ReelSteppers } from '../widgets/ReelSteppers.tsx';
import { appearancesIn } from '../widgets/appearance.ts';
import { type IslandProps, useCalculator } from '../widgets/hooks/use-calculator.ts';
import { Shown } from './Shown.tsx';
import { TinyStrips } from './TinyStrips.tsx';
import { Wall } from './Wall.tsx';
import { Windows } from './Windows.tsx';

type Layer = 'screen' | 'windows' | 'wall' | 'means' | 'spread';

function labelsOf(layer: Layer, lang: Lang): ReadoutLabels {
  const say = { ...WIDGETS[lang], ...CYCLE[lang], ...FIGURE_NAMES[lang] };
  const labels: Record<Layer, ReadoutLabels> = {
    screen: { cycle: say.cycle, pay: say.pay, rtp: say.rtp },
    windows: { running: say.running, chance: say.chance },
    wall: { cycle: say.cycle, total: say.total, rtp: say.rtp },
    means: { 'fish.rtp': say.share.fish, 'crab.rtp': say.share.crab, rtp: say.rtp },
    spread: { rtp: say.rtp, hitRate: say.hitRate, sd: say.sd },
  };
  return labels[layer];
}

function Spread({ view, lang }: { view: CycleView; lang: Lang }): JSX.Element {
  const say = CYCLE[lang];
  const pays = known(view.odds.distribution).value;
  return (
    <Chart
      kind="bars"
      title={say.distribution}
      x={{ label: say.pays, tick: (pay) => formatDecimal(pay, lang) }}
      y={{ label: say.cycle }}
      xs={pays.map(({ value }) => value)}
      series={[{ name: say.cycle, values: pays.map(({ screens }) => Number(screens)) }]}
    />
  );
}

/** The tiny game's strips, and one view of what follows from them. */
export default function Cycle({ layer, ...props }: IslandProps<CycleState> & { layer: Layer }): JSX.Element {
  const live = useCalculator(cycle, props);
  const { state, view, figures, lang } = live;
  const say = CYCLE[lang];
  const appearanceOf = appearancesIn(view.game, lang);
  const [pointedReel, pointAt] = useState<number>();
  const labels = labelsOf(layer, lang);
  const { stops } = view.shown;
  const lengths = heightsOf(state.strips);
  const inWindow = stops.map((stop, reel) => [stop, (stop % lengths[reel]!) + 1]);
  const followed = view.symbols[view.symbol];

  const results: Record<Layer, () => JSX.Element> = {
    screen: () => <Shown live={live} />,
    windows: () => (
      <>
        <Palette
          label={say.follow}
          ids={PAYING}
          appearanceOf={appearanceOf}
          value={state.symbol}
          onChange={(symbol) => live.update({ symbol })}
        />
        <Windows windows={followed.windows} appearanceOf={appearanceOf} pointedReel={pointedReel} />
        <Formula of={followed.screens} onPoint={pointAt} />
        <Formula
          of={{
            left: operation('÷', followed.screens.right, term('number', figures.cycle!.value, 'allScreens')),
            right: term('percent', figures.chance!.value, 'chance'),
          }}
        />
      </>
    ),
    wall: () => <Wall screens={view.playAll()} appearanceOf={appearanceOf} />,
    means: () => (
      <>
        {PAYING.map((id) => (
          <div key={id} class="symbol-share" role="group" aria-label={appearanceOf(id).name}>
            <Glyph appearance={appearanceOf(id)} />
            <Formula of={view.symbols[id].rtp} name={`${id}.rtp`} />
          </div>
        ))}
      </>
    ),
    spread: () => <Spread view={view} lang={lang} />,
  };

  return (
    <Frame
      live={live}
      layout={layer === 'wall' ? 'narrow' : undefined}
      labels={labels}
      before={live.before}
      picture={
        <TinyStrips
          game={view.game}
          marks={layer === 'screen' ? { lit: inWindow } : {}}
          onChange={(strips) => live.update({ strips })}
          steppers={
            layer === 'screen' && (
              <ReelSteppers
                label={say.stop}
                values={stops}
                min={1}
                max={lengths}
                onChange={(reel, stop) => live.tryUpdate({ stops: stops.with(reel - 1, stop) })}
              />
            )
          }
        >
          {layer !== 'screen' && layer !== 'windows' && (
            <div class="row">
              {PAYING.map((id) => (
                <AmountField key={id} label={say.rate[id]} {...live.bindAmount(id)} />
              ))}
            </div>
          )}
        </TinyStrips>
      }
      working={results[layer]()}
    />
  );
}
