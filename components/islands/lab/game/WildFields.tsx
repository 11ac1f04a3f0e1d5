import type { JSX } from 'preact';
import { readAmount } from '../../../../src/engine/amount.ts';
import type { SymbolFile } from '../../../../src/engine/files.ts';
import { LIMITS } from '../../../../src/engine/limits.ts';
import { LAB_GAME } from '../../../../src/i18n/lab/game.ts';
import { SETTINGS } from '../../../../src/i18n/lab/settings.ts';
import { type Change, patched, unlessEmpty, upTo } from '../../../../src/lab/document.ts';
import { idsOf, isOrdinary } from '../../../../src/lab/fit.ts';
import { editSymbol } from '../../../../src/lab/symbol-edits.ts';
import { Stepper } from '../../../widgets/Stepper.tsx';
import { SymbolName } from '../SymbolName.tsx';
import { useLab } from '../lab-context.ts';
import { RoleRule } from './RoleRule.tsx';
import { Ticks } from './Ticks.tsx';

/** For the symbol at this position. */
export function WildFields({ at }: { at: number }): JSX.Element {
  const { game, round, looks, lang, edit, tryEdit } = useLab();
  const say = LAB_GAME[lang];
  const { id, wild } = game.symbols[at]!;
  const [allReels, ordinary] = [upTo(game.heights.length), idsOf(game, isOrdinary)];
  const patchWild = (patch: NonNullable<SymbolFile['wild']>): Change =>
    editSymbol(at, (symbol) => ({ wild: patched(symbol.wild!, patch) }));

  function setReels(reels: number[]): void {
    const isMoved = round.screens.some((screen) =>
      screen.some((ids, reel) => ids.includes(id) && !reels.includes(reel + 1)),
    );
    edit(patchWild({ reels: reels.length < allReels.length ? reels : undefined }), {
      field: `wild reels ${at}`,
      notice: isMoved ? say.wildMoved : undefined,
    });
  }

  return (
    <>
      <RoleRule at={at} name="wild" />
      {wild && (
        <div class="row lab-nested lab-symbols">
          <Stepper
            label={SETTINGS[lang].factor}
            min={1}
            max={LIMITS.whole}
            value={readAmount(wild.factor ?? 1).valueOf()}
            onChange={(factor) => tryEdit(patchWild({ factor }), { field: `factor ${at}` })}
          />
          <Ticks
            label={say.wildReels}
            options={allReels.map((reel) => [reel, reel])}
            ticked={wild.reels ?? allReels}
            onChange={setReels}
          />
          <Ticks
            label={say.standsFor}
            options={ordinary.map((one) => [one, <SymbolName look={looks(one)} />])}
            ticked={ordinary.filter((one) => !wild.except?.includes(one))}
            onChange={(ids) => edit(patchWild({ except: unlessEmpty(ordinary.filter((one) => !ids.includes(one))) }))}
          />
        </div>
      )}
    </>
  );
}
