import type { JSX } from 'preact';
import { formatQuantity } from '../../../src/i18n/numbers.ts';
import { quantity } from '../../../src/i18n/quantity.ts';
import { spanOf } from '../../../src/lab/figures.ts';
import { LAB_SCREEN } from '../../../src/lab/messages/screen.ts';
import { addScreen, removeScreen } from '../../../src/lab/round-edits.ts';
import { outcomesOf } from '../../../src/rulebook/cases.ts';
import { Choice } from '../../widgets/Choice.tsx';
import { Action } from '../Action.tsx';
import { useLab } from '../lab-context.ts';
import { useShownSpin } from '../spin-context.ts';
import { spinName } from '../spin-name.ts';

/** The round, screen by screen. */
export function Spins(): JSX.Element {
  const { round, shown, show, played, lang, edit } = useLab();
  const say = LAB_SCREEN[lang];
  const spins = useShownSpin().outcome?.spins ?? [];
  const count = round.screens.length;
  const canAdd = (spins[count - 1]?.freeSpinsLeft ?? 0) > 0;

  const outcomes = played.ok ? outcomesOf(played.value.evaluation) : [];
  const paysOf = (index: number): string =>
    spanOf(outcomes.flatMap((outcome) => outcome.spins[index]?.pay ?? []))
      .map((pay) => formatQuantity(quantity('bets', pay), lang))
      .join(' – ');

  function add(): void {
    edit(addScreen());
    show(count);
  }

  return (
    <div class="lab-spins stack">
      <Choice
        label={say.spins}
        value={shown}
        onChange={show}
        options={round.screens.map((_, index) => [
          index,
          <>
            {spinName(round, index, lang)} <span class="note">{paysOf(index) || say.notPlayed}</span>
          </>,
        ])}
      />
      {!canAdd && count === 1 && <p class="note">{say.noSpins}</p>}
      {(canAdd || count > 1) && (
        <div class="options">
          <Action label={say.addSpin} isOff={!canAdd} run={add} />
          {count > 1 && (
            <button type="button" class="quiet-button" onClick={() => edit(removeScreen(shown))}>
              {say.removeSpin}
            </button>
          )}
        </div>
      )}
    </div>
  );
}
