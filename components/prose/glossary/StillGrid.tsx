import type { JSX } from 'preact';
import type { Source } from '../../../src/calculators/calculator.ts';
import type { Lang } from '../../../src/i18n/language.ts';
import { playRound, toGame } from '../../../src/rulebook/scoring.ts';
import { LangContext } from '../../hooks/figure-context.ts';
import { useSpotlight } from '../../hooks/use-spotlight.ts';
import { Grid } from '../../widgets/Grid.tsx';
import { looksOf } from '../../widgets/looks.ts';

export interface StillProps {
  lang: Lang;
  source: Source;
  /** Rows to light on each reel, instead of the win. */
  lit?: number[][];
  /** Shows the game's strips instead of the screen. */
  strips?: boolean;
}

/** A round's last screen with its win drawn, as a picture that needs no script. */
export function StillGrid({ lang, source: { game, round }, lit, strips }: StillProps): JSX.Element {
  const screen = strips ? game.strips!.base : round.screens.at(-1)!;
  const { marks } = useSpotlight(strips ? [] : playRound(toGame(game), round).spins.at(-1)!.wins, screen, game.lines);
  return (
    <LangContext.Provider value={lang}>
      <Grid isStrips={strips} screen={screen} looks={looksOf(game, lang)} {...(lit ? { lit } : marks)} />
    </LangContext.Provider>
  );
}
