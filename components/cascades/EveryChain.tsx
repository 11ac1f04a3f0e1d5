import type { JSX } from 'preact';
import { type EveryChainState, STEP_LIMIT, everyChain } from '../../src/explainers/cascades/every-chain.ts';
import { CASCADES } from '../../src/explainers/cascades/messages.ts';
import { TinyStrips } from '../odds/TinyStrips.tsx';
import { Frame } from '../widgets/Frame.tsx';
import { Readout, type ReadoutLabels, summarise } from '../widgets/Readout.tsx';
import { Table } from '../widgets/Table.tsx';
import { Value } from '../widgets/Value.tsx';
import { type IslandProps, useCalculator } from '../widgets/hooks/use-calculator.ts';
import { Ladder } from './Ladder.tsx';

const COLUMNS = ['reached', 'hits', 'hitRate', 'rtp'];

/** A tiny game's strips, and what each step of its chains brings over the whole cycle. */
export default function EveryChain({
  hasLadder,
  ...props
}: IslandProps<EveryChainState> & { hasLadder?: boolean }): JSX.Element {
  const live = useCalculator(everyChain, props);
  const { state, view, previous, lang } = live;
  const say = CASCADES[lang];
  const figures = everyChain.figures(view);
  const labels: ReadoutLabels = hasLadder
    ? { 'step1.rtp': say.firstRtp, rtp: say.rtp }
    : { 'step1.hitRate': say.fresh, ...(figures['step2.hitRate'] && { 'step2.hitRate': say.again }) };
  return (
    <Frame
      live={live}
      summary={summarise(labels, figures, lang)}
      headline={<Readout labels={labels} figures={figures} before={previous && everyChain.figures(previous)} />}
      picture={
        <TinyStrips
          game={view.game}
          onChange={(strips) => live.update({ strips })}
          steppers={hasLadder && <Ladder factors={state.factors} onChange={(factors) => live.tryUpdate({ factors })} />}
        />
      }
      working={
        <>
          <Table caption={say.table} headings={[say.step, say.reached, say.hits, say.hitRate, say.share]}>
            {view.steps.map((_, before) => (
              <tr key={before}>
                <th scope="row">{before + 1}</th>
                {COLUMNS.map((column) => `step${before + 1}.${column}`).map((name) => (
                  <td key={name}>{figures[name] ? <Value of={figures[name]} name={name} /> : '–'}</td>
                ))}
              </tr>
            ))}
          </Table>
          <p class="note">
            {say.exact} {view.steps.length === STEP_LIMIT && say.cut(STEP_LIMIT)}
          </p>
        </>
      }
    />
  );
}
