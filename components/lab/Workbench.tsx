import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { FactorRule } from '../../src/rules/wilds/weight.ts';
import { useSpotlight } from '../widgets/hooks/use-spotlight.ts';
import { Tabs } from './Tabs.tsx';
import { useLab } from './lab-context.ts';
import { Details } from './result/Details.tsx';
import { Headline } from './result/Headline.tsx';
import { SpinContext } from './spin-context.ts';
import './workbench.css';

/** The panels and the result, which share the win that is drawn on the screen. */
export function Workbench(): JSX.Element {
  const { game, round, shown, played } = useLab();
  const [rule, setRule] = useState<FactorRule>('sum');
  const evaluation = played.ok ? played.value.evaluation : undefined;
  const outcome = evaluation && (evaluation.determined ? evaluation.outcome : evaluation.outcomes[rule]);
  const spotlight = useSpotlight(outcome?.spins[shown]?.wins ?? [], round.screens[shown]!, game.lines);
  return (
    <SpinContext.Provider value={{ outcome, spotlight, rule, setRule }}>
      <div class="lab-bench">
        <Tabs />
        <div class="lab-result">
          <Headline />
          <Details />
        </div>
      </div>
    </SpinContext.Provider>
  );
}
