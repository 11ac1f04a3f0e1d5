import type { GameFile, Rules, Standing } from '../engine/files.ts';
import { LIMITS } from '../engine/limits.ts';
import { type Change, aimedAt, patched, pathsOf, unlessEmpty } from './document.ts';
import { editGame } from './reel-edits.ts';

/** A round may override the rule, and would then hide the edit, so its override goes. */
export function setRule<Name extends keyof Rules>(name: Name, value: Rules[Name]): Change {
  return aimedAt([`game.rules.${name}`], ({ game, round }) => ({
    game: { ...game, rules: { ...game.rules, [name]: value } },
    round: patched(round, { rules: round.rules && unlessEmpty(patched(round.rules, { [name]: undefined })) }),
  }));
}

/** Unlike `patchGame`, it makes the round agree. */
export function setFields(patch: Partial<GameFile>): Change {
  return aimedAt(
    pathsOf('game', patch),
    editGame(() => patch),
  );
}

export function patchFreeSpins(patch: Partial<NonNullable<GameFile['freeSpins']>>): Change {
  return aimedAt(
    pathsOf('game.freeSpins', patch),
    editGame(({ freeSpins = {} }) => ({ freeSpins: unlessEmpty(patched(freeSpins, patch)) })),
  );
}

export function setExpansion(isOn: boolean): Change {
  return (document) =>
    patchFreeSpins({ expansion: isOn ? (document.game.freeSpins?.expansion ?? {}) : undefined })(document);
}

/** Columns first grow to twice their height. */
export function setGrowth(isOn: boolean): Change {
  return (document) => {
    const { freeSpins, heights } = document.game;
    const growsTo = freeSpins?.expansion?.growsTo ?? Math.min(2 * Math.max(...heights), LIMITS.growsTo);
    return patchFreeSpins({ expansion: isOn ? { growsTo } : {} })(document);
  };
}

export function setStanding(path: string, kind: Standing | undefined): Change {
  return aimedAt(
    ['game.standing'],
    editGame(({ standing = {} }) => ({ standing: unlessEmpty(patched(standing, { [path]: kind })) })),
  );
}
