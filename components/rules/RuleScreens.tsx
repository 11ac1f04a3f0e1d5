import type { JSX } from 'preact';
import { REFERENCE } from '../../src/explainers/rules/messages.ts';
import type { Source } from '../../src/figures/calculator.ts';
import { stepOf } from '../../src/figures/steps.ts';
import type { Lang } from '../../src/i18n/language.ts';
import { playRound, toGame } from '../../src/rulebook/scoring.ts';
import { marksOfAll } from '../../src/rulebook/working.ts';
import { Grid } from '../widgets/Grid.tsx';
import { appearancesIn } from '../widgets/appearance.ts';
import { LangContext } from '../widgets/hooks/figure-context.ts';

/** Each screen that an example's first spin scores, with all its wins drawn. It needs no script. */
export function RuleScreens({ lang, source: { game, round } }: { lang: Lang; source: Source }): JSX.Element {
  const spin = playRound(toGame(game), round).spins[0]!;
  const landed = { screen: round.screens[0]!, above: game.cascade && round.above?.[0] };
  const steps = spin.screens.map((_, before) => stepOf(spin, landed, before + 1));
  return (
    <LangContext.Provider value={lang}>
      {steps.map(({ number, screen, scored, above, wins }) => (
        <div key={number}>
          <Grid
            screen={screen}
            scored={scored}
            above={above}
            appearanceOf={appearancesIn(game, lang)}
            {...marksOfAll(wins)}
          />
          {steps.length > 1 && <p class="note">{REFERENCE[lang].step(number)}</p>}
        </div>
      ))}
    </LangContext.Provider>
  );
}
