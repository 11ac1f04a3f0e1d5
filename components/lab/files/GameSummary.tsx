import type { JSX } from 'preact';
import type { GameFile } from '../../../src/engine/files.ts';
import { formatQuantity } from '../../../src/i18n/numbers.ts';
import { quantity } from '../../../src/i18n/quantity.ts';
import { idsOf, isBlank } from '../../../src/lab/fit.ts';
import { LAB_FILES } from '../../../src/lab/messages/files.ts';
import { possibleWays } from '../../../src/rules/ways/listing.ts';
import { Glyph } from '../../widgets/Glyph.tsx';
import { appearancesIn } from '../../widgets/appearance.ts';
import { useLang } from '../../widgets/hooks/figure-context.ts';

const MOST_PICTURES = 7;

/** Enough to tell a game from the others. */
export function GameSummary({ game }: { game: GameFile }): JSX.Element {
  const lang = useLang();
  const say = LAB_FILES[lang];
  const appearanceOf = appearancesIn(game, lang);
  const paths = quantity(game.mode, game.mode === 'ways' ? possibleWays(game.heights) : game.lines!.length);
  return (
    <>
      <strong>{game.name.trim() || say.unnamed}</strong>
      <span>
        {idsOf(game, (symbol) => !isBlank(symbol))
          .slice(0, MOST_PICTURES)
          .map((id) => (
            <Glyph key={id} appearance={appearanceOf(id)} />
          ))}
      </span>
      <span class="note">
        {say.shape(game.heights.join('-'), formatQuantity(paths, lang))}
        {game.strips && ` · ${say.withStrips}`}
      </span>
    </>
  );
}
