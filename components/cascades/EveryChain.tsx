import type { JSX } from 'preact';
import { type EveryChainState, STEP_LIMIT, everyChain } from '../../src/explainers/cascades/every-chain.ts';
import { CASCADES } from '../../src/explainers/cascades/messages.ts';
import { TinyStrips } from '../odds/TinyStrips.tsx';
import { Frame } from '../widgets/Frame.tsx';
import type { ReadoutLabels } from '../widgets/Readout.tsx';
import { Table } from '../widgets/Table.tsx';
import { Value } from '../widgets/Value.tsx';
import { type IslandProps, useCalculator } from '../widgets/hooks/use-calculator.ts';
import { Ladder } from './Ladder.tsx';

const COLUMNS = ['reached', 'hits', 'hitRate', 'rtp'];
/** In the headline. The table has them all. */
const SHARES_SHOWN = 3;

/** A tiny game's strips, and what each step of its chains brings over the whole cycle. */
export default function EveryChain({
  hasLadder,
  ...props
}: IslandProps<EveryChainState> & { hasLadder?: boolean }): JSX.Element {
  const live = useCalculator(everyChain, props);
  const { view, figures, lang } = live;
  const say = CASCADES[lang];
  const shares = Object.fromEntries(
    view.steps.slice(0, SHARES_SHOWN).map((_, before) => [`step${before + 1}.rtp`, say.rung(before + 1, false)]),
  );
  const labels: ReadoutLabels = hasLadder
    ? { ...shares, rtp: say.rtp }
    : { 'step1.hitRate': say.fresh, ...(figures['step2.hitRate'] && { 'step2.hitRate': say.again }) };
  return (
    <Frame
      live={live}
      labels={labels}
      before={hasLadder ? undefined : live.before}
      picture={
        <TinyStrips
          game={view.game}
          onChange={(strips) => live.update({ strips })}
          steppers={hasLadder && <Ladder {...live.bindRow('factors')} />}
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
