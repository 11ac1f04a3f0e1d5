import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { columnsAt } from '../../src/lab/screens.ts';
import { CASES, type Case, outcomeIn } from '../../src/rulebook/cases.ts';
import { useSpotlight } from '../widgets/hooks/use-spotlight.ts';
import { useSteps } from '../widgets/hooks/use-steps.ts';
import { Tabs } from './Tabs.tsx';
import { useLab } from './lab-context.ts';
import { Details } from './result/Details.tsx';
import { Headline } from './result/Headline.tsx';
import { SpinContext } from './spin-context.ts';
import './workbench.css';

/** The panels and the result, which share the win that is drawn on the screen. */
export function Workbench(): JSX.Element {
  const { game, round, shown, played, tab } = useLab();
  const [rule, setRule] = useState<Case>(CASES[0]);
  const outcome = played.ok ? outcomeIn(played.value.evaluation, rule) : undefined;
  const { screen, above } = columnsAt(game, round, shown);
  const steps = useSteps(outcome?.spins[shown], screen, above);
  const spotlight = useSpotlight(steps.wins, steps.scored);
  useLayoutEffect(() => steps.goTo(1), [shown]);
  return (
    <SpinContext.Provider value={{ outcome, steps, spotlight, rule, setRule }}>
      <div class="lab-bench" data-tab={tab}>
        <Tabs />
        <div class="lab-result">
          <Headline />
          <Details />
        </div>
      </div>
    </SpinContext.Provider>
  );
}
