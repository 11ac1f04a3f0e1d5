import type { JSX } from 'preact';
import type { Win } from '../../src/engine/wins.ts';
import { REFERENCE } from '../../src/explainers/rules/messages.ts';
import type { Source } from '../../src/figures/calculator.ts';
import { stepOf } from '../../src/figures/steps.ts';
import { waysOf } from '../../src/figures/win-figures.ts';
import type { Lang } from '../../src/i18n/language.ts';
import { formatQuantity } from '../../src/i18n/numbers.ts';
import { playRound, toGame } from '../../src/rulebook/scoring.ts';
import { marksOfAll, winKey, winTitle } from '../../src/rulebook/working.ts';
import { Grid } from '../widgets/Grid.tsx';
import { appearancesIn } from '../widgets/appearance.ts';
import { LangContext } from '../widgets/hooks/figure-context.ts';

/** Each screen that an example's first spin scores, with all its wins drawn. It needs no script. */
export function RuleScreens({ lang, source: { game, round } }: { lang: Lang; source: Source }): JSX.Element {
  const spin = playRound(toGame(game), round).spins[0]!;
  const landed = { screen: round.screens[0]!, above: game.cascade && round.above?.[0] };
  const steps = spin.screens.map((_, before) => stepOf(spin, landed, before + 1));
  const appearanceOf = appearancesIn(game, lang);

  function describe(win: Win): string {
    const title = winTitle(win, appearanceOf(win.symbol).name, lang);
    const ways = waysOf(win);
    return ways && ways.value.gt(1) ? `${title} · ${formatQuantity(ways, lang)}` : title;
  }

  return (
    <LangContext.Provider value={lang}>
      {steps.map(({ number, screen, scored, above, wins }) => (
        <div key={number}>
          <Grid screen={screen} scored={scored} above={above} appearanceOf={appearanceOf} {...marksOfAll(wins)} />
          <div class="note">
            {steps.length > 1 && <p>{REFERENCE[lang].step(number)}</p>}
            {wins.map((win) => (
              <p key={winKey(win)}>{describe(win)}</p>
            ))}
          </div>
        </div>
      ))}
    </LangContext.Provider>
  );
}
