import type { JSX } from 'preact';
import { explainNet } from '../../../src/explain/working.ts';
import { formatQuantity } from '../../../src/i18n/numbers.ts';
import { quantity } from '../../../src/i18n/quantity.ts';
import { pin } from '../../../src/lab/document.ts';
import { LAB } from '../../../src/lab/messages/bench.ts';
import { describeInLab } from '../../../src/lab/messages/places.ts';
import { CASES, CASE_NAMES, WHY_CASES } from '../../../src/rulebook/cases.ts';
import { Formula } from '../../widgets/Formula.tsx';
import { Outcomes } from '../../widgets/Outcomes.tsx';
import { Select } from '../../widgets/Select.tsx';
import { Standing } from '../../widgets/Standing.tsx';
import { StepPager } from '../../widgets/StepPager.tsx';
import { Action } from '../Action.tsx';
import { useLab } from '../lab-context.ts';
import { ShownGrid } from '../screen/ShownGrid.tsx';
import { useShownSpin } from '../spin-context.ts';
import { SpinWorking } from './SpinWorking.tsx';
import { Standings } from './Standings.tsx';

/** Where the headline comes from. */
export function Details(): JSX.Element {
  const { pinned, played, shown, appearanceOf, lang, tab, edit, goTo } = useLab();
  const { outcome, steps, rule, setRule } = useShownSpin();
  const say = LAB[lang];
  return (
    <section class="lab-details stack" aria-label={say.result} tabIndex={0}>
      {tab !== 'whatIf' && (
        <p class="lab-pin note">
          <Action label={pinned ? say.compare : say.pin} run={() => (pinned ? goTo('whatIf') : edit(pin))} />
          {!pinned && say.pinHint}
        </p>
      )}
      {tab !== 'screen' && <ShownGrid />}
      <StepPager steps={steps} />
      {!played.ok && <p class="error">{describeInLab(played.problem, lang)}</p>}
      {played.ok && !played.value.evaluation.determined && (
        <>
          <Standing kind="unknown">{WHY_CASES[lang]}</Standing>
          <Outcomes outcomes={played.value.evaluation.outcomes} appearanceOf={appearanceOf} spin={shown} />
          <Select
            label={say.workingIf}
            options={CASES.map((one) => [one, CASE_NAMES[lang][one]])}
            value={rule}
            onChange={setRule}
          />
        </>
      )}
      {played.ok && outcome && (
        <>
          <SpinWorking game={played.value.game} outcome={outcome} />
          {outcome.capped && <p>{say.capped(formatQuantity(quantity('bets', outcome.pay), lang))}</p>}
          {played.value.mends.map(({ warning }) => warning && <p class="error">{warning[lang]}</p>)}
          <div class="lab-net">
            <Formula of={explainNet(outcome)} name="net" />
          </div>
        </>
      )}
      <Standings />
    </section>
  );
}
