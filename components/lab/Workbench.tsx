import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CASES, type Case, outcomeIn } from '../../src/rulebook/cases.ts';
import { LAB_MODES } from '../../src/rulebook/lab.ts';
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
  const [rule, setRule] = useState<Case>(CASES[0]);
  const outcome = played.ok ? outcomeIn(played.value.evaluation, rule) : undefined;
  const spotlight = useSpotlight(
    outcome?.spins[shown]?.wins ?? [],
    round.screens[shown]!,
    LAB_MODES[game.mode].drawnPaths?.(game),
  );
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
