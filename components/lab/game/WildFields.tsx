import type { JSX } from 'preact';
import { readAmount } from '../../../src/engine/amount.ts';
import { LIMITS } from '../../../src/engine/limits.ts';
import { unlessEmpty, upTo } from '../../../src/lab/document.ts';
import { idsOf, isOrdinary } from '../../../src/lab/fit.ts';
import { LAB_GAME } from '../../../src/lab/messages/game.ts';
import { SETTINGS } from '../../../src/lab/messages/settings.ts';
import { patchWild } from '../../../src/lab/symbol-edits.ts';
import { Stepper } from '../../widgets/Stepper.tsx';
import { SymbolName } from '../SymbolName.tsx';
import { useLab } from '../lab-context.ts';
import { RoleRule } from './RoleRule.tsx';
import { Ticks } from './Ticks.tsx';

/** For the symbol at this position. */
export function WildFields({ at }: { at: number }): JSX.Element {
  const { game, appearanceOf, lang, edit, tryEdit } = useLab();
  const say = LAB_GAME[lang];
  const { wild } = game.symbols[at]!;
  const [allReels, ordinary] = [upTo(game.heights.length), idsOf(game, isOrdinary)];
  const setReels = (reels: number[]): void =>
    edit(patchWild(at, { reels: reels.length < allReels.length ? reels : undefined }), { field: `wild reels ${at}` });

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
            onChange={(factor) => tryEdit(patchWild(at, { factor }), { field: `factor ${at}` })}
          />
          <Ticks
            label={say.wildReels}
            options={allReels.map((reel) => [reel, reel])}
            ticked={wild.reels ?? allReels}
            onChange={setReels}
          />
          <Ticks
            label={say.standsFor}
            options={ordinary.map((one) => [one, <SymbolName appearance={appearanceOf(one)} />])}
            ticked={ordinary.filter((one) => !wild.except?.includes(one))}
            onChange={(ids) =>
              edit(patchWild(at, { except: unlessEmpty(ordinary.filter((one) => !ids.includes(one))) }))
            }
          />
        </div>
      )}
    </>
  );
}
