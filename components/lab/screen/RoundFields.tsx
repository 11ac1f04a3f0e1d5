import type { JSX } from 'preact';
import { readAmount, writeAmount } from '../../../src/engine/amount.ts';
import { LIMITS } from '../../../src/engine/limits.ts';
import { patchRound } from '../../../src/lab/document.ts';
import { idsOf, isOrdinary } from '../../../src/lab/fit.ts';
import { LAB_SCREEN } from '../../../src/lab/messages/screen.ts';
import { SETTINGS, wordFor } from '../../../src/lab/messages/settings.ts';
import { beginningOf, patchStart, setBeginning, setStakeUnit } from '../../../src/lab/round-edits.ts';
import { setField } from '../../../src/lab/rule-edits.ts';
import { startingStores } from '../../../src/rules/expansion/lab.ts';
import { AmountField } from '../../widgets/AmountField.tsx';
import { ReelSteppers } from '../../widgets/ReelSteppers.tsx';
import { Select } from '../../widgets/Select.tsx';
import { SpecialPicker } from '../../widgets/SpecialPicker.tsx';
import { Stepper } from '../../widgets/Stepper.tsx';
import { useLab } from '../lab-context.ts';

/** The stake, and where the round begins. */
export function RoundFields(): JSX.Element {
  const { game, round, appearanceOf, lang, edit, tryEdit } = useLab();
  const say = { ...SETTINGS[lang], ...LAB_SCREEN[lang] };
  const { start, special } = round;
  const expansion = game.freeSpins?.expansion;
  const stores = startingStores({ game, round });
  const unit = round.lineBet === undefined ? 'bet' : 'lineBet';
  const hasBonus = start || game.freeSpins || game.symbols.some(({ scatter }) => scatter?.freeSpins);
  const beginnings = (['paid', 'bought', 'bonus'] as const).filter((one) => one !== 'bought' || game.buyCost);

  return (
    <>
      <div class="row">
        <AmountField
          label={say[unit]}
          money
          value={writeAmount(readAmount(round[unit] ?? 1))}
          onChange={(amount) => tryEdit(patchRound({ [unit]: amount }), { field: unit })}
        />
        {game.mode === 'lines' && (
          <Stepper
            label={say.activeLines}
            min={1}
            max={game.lines!.length}
            value={round.activeLines ?? game.lines!.length}
            onChange={(activeLines) => tryEdit(patchRound({ activeLines }), { field: 'activeLines' })}
          />
        )}
      </div>
      {game.mode === 'lines' && (
        <Select
          label={say.stakeUnit}
          options={(['bet', 'lineBet'] as const).map((one) => [one, say.stakeUnits[one]])}
          value={unit}
          onChange={(next) => edit(setStakeUnit(next))}
        />
      )}
      {(hasBonus || game.buyCost) && (
        <Select
          label={say.beginning}
          options={beginnings.map((one) => [one, wordFor(one, lang)])}
          value={beginningOf(round)}
          onChange={(beginning) => edit(setBeginning(beginning), { field: 'beginning' })}
        />
      )}
      {expansion && special !== undefined && (
        <SpecialPicker
          ids={idsOf(game, isOrdinary)}
          appearanceOf={appearanceOf}
          value={special}
          onChange={(id) => edit(patchRound({ special: id }))}
        />
      )}
      {stores && (
        <ReelSteppers
          label={say.stored}
          values={stores}
          min={0}
          max={LIMITS.whole}
          onChange={(reel, count) =>
            tryEdit(setField('round.start.stored', stores.with(reel - 1, count)), { field: `stored ${reel}` })
          }
        />
      )}
      {start && (
        <div class="row">
          <Stepper
            label={say.spinsLeft}
            min={0}
            max={LIMITS.whole}
            value={start.freeSpinsLeft}
            onChange={(freeSpinsLeft) => tryEdit(patchStart({ freeSpinsLeft }), { field: 'spinsLeft' })}
          />
          <AmountField
            label={say.paySoFar}
            value={writeAmount(readAmount(start.pay ?? 0))}
            onChange={(pay) => tryEdit(patchStart({ pay }), { field: 'paySoFar' })}
          />
        </div>
      )}
    </>
  );
}
