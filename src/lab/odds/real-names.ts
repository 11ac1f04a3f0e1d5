import type { GameFile } from '../../engine/files.ts';
import { BOOK_OF_RA, GOLDEN_SANDS } from '../../games/explained.ts';
import { type Change, patched } from '../document.ts';

const folded = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** The real game that this one is named after, if any. Its strips are not published, so these cannot be they. */
export function realGameIn({ name, label }: GameFile): string | undefined {
  const names = [name, ...(typeof label === 'string' ? [label] : Object.values(label ?? {}))].map(folded);
  return [GOLDEN_SANDS.name, BOOK_OF_RA.name].find((real) => names.some((own) => own.includes(folded(real))));
}

/** The same change, except that a game that gains strips gives up a real game's name. `onRename` hears of it. */
export function leavingRealName(change: Change, newName: string, onRename: (real: string) => void): Change {
  return (document) => {
    const changed = change(document);
    const { game } = changed;
    const real = game?.strips && !document.game.strips && game !== document.pinned?.game && realGameIn(game);
    if (!real) return changed;
    onRename(real);
    const standing = { ...game.standing, strips: 'assumed' as const };
    return { ...changed, game: patched(game, { name: newName, label: undefined, standing }) };
  };
}
