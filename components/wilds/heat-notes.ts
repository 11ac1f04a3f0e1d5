import { WILDS } from '../../src/explainers/wilds/messages.ts';
import { type WildsView, heatMap } from '../../src/explainers/wilds/wilds.ts';
import type { Lang } from '../../src/i18n/language.ts';
import { formatFigure, formatQuantity } from '../../src/i18n/numbers.ts';
import { quantity } from '../../src/i18n/quantity.ts';
import type { GridMarks } from '../widgets/Grid.tsx';

/** The heat map as notes for the grid, the hottest cell at 1. */
export function heatNotes(view: WildsView, lang: Lang): GridMarks['notes'] {
  const gains = heatMap(view);
  const most = Math.max(...gains.flat().map((gain) => gain?.valueOf() ?? 0));
  return gains.map((reel) =>
    reel.map(
      (gain) =>
        gain && {
          text: (gain.gt(0) ? '+' : '') + formatFigure(quantity('bets', gain), lang),
          spoken: WILDS[lang].adds(formatQuantity(quantity('bets', gain), lang)),
          heat: gain.gt(0) ? Math.sqrt(gain.valueOf() / most) : 0,
        },
    ),
  );
}
