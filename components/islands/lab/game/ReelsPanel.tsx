import type { JSX } from 'preact';
import type { Mode } from '../../../../src/engine/files.ts';
import { LIMITS } from '../../../../src/engine/limits.ts';
import { possibleWays } from '../../../../src/engine/survey.ts';
import { quantity } from '../../../../src/explain/quantity.ts';
import { LAB_GAME } from '../../../../src/i18n/lab/game.ts';
import { SETTINGS } from '../../../../src/i18n/lab/settings.ts';
import { formatQuantity } from '../../../../src/i18n/numbers.ts';
import { WIDGETS } from '../../../../src/i18n/widgets.ts';
import { setHeight, setMode, setReels } from '../../../../src/lab/reel-edits.ts';
import { ReelSteppers } from '../../../widgets/ReelSteppers.tsx';
import { Stepper } from '../../../widgets/Stepper.tsx';
import { Section } from '../Section.tsx';
import { useLab } from '../lab-context.ts';
import { Lines } from './Lines.tsx';
import { Rule } from './Rule.tsx';

/** The shape of the screen, and how its wins are counted. */
export function ReelsPanel(): JSX.Element {
  const { game, lang, edit, tryEdit } = useLab();
  const say = LAB_GAME[lang];
  const { heights, mode } = game;

  function changeMode(next: Mode): void {
    const loses = next === 'lines' && (game.coinsPerBet ?? game.freeSpins?.expansion?.growsTo) !== undefined;
    edit(setMode(next), { field: 'mode', notice: loses ? say.modeLoses : undefined });
  }

  function reelsNotice(reels: number): string | undefined {
    const hasContent = game.strips || game.lines || game.symbols.some(({ pays }) => pays);
    if (!hasContent || reels === heights.length) return undefined;
    return reels > heights.length ? say.reelsAdded : say.reelsRemoved;
  }

  return (
    <>
      <Rule name="mode" options={['ways', 'lines']} value={mode} onChange={changeMode} />
      <Section
        title={SETTINGS[lang].heights}
        hint={
          mode === 'ways' ? say.heightsHint(formatQuantity(quantity('ways', possibleWays(heights)), lang)) : undefined
        }
      >
        <Stepper
          label={WIDGETS[lang].reels}
          min={LIMITS.minReels}
          max={LIMITS.reels}
          value={heights.length}
          onChange={(reels) => tryEdit(setReels(reels), { field: 'reels', notice: reelsNotice(reels) })}
        />
        <div class="lab-heights" style={{ '--reels': heights.length }}>
          <ReelSteppers
            label={say.height}
            values={heights}
            min={1}
            max={LIMITS.height}
            onChange={(reel, height) =>
              tryEdit(setHeight(height, reel), {
                field: `height ${reel}`,
                notice: game.lines?.some((rows) => rows[reel - 1]! > height) ? say.heightLowered : undefined,
              })
            }
          />
          <div class="lab-columns" aria-hidden="true">
            {heights.map((height, reel) => (
              <span key={reel} style={{ '--cells': height }} />
            ))}
          </div>
        </div>
      </Section>
      {mode === 'lines' && <Lines />}
    </>
  );
}
