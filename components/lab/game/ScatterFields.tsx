import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { upTo } from '../../../src/lab/document.ts';
import { LAB_GAME } from '../../../src/lab/messages/game.ts';
import { SETTINGS } from '../../../src/lab/messages/settings.ts';
import { moveRatesToScatter, setScatterEntry } from '../../../src/lab/symbol-edits.ts';
import { Action } from '../Action.tsx';
import { useLab } from '../lab-context.ts';
import { RoleRule } from './RoleRule.tsx';
import { Sheet } from './Sheet.tsx';

const MORE_COUNTS = 5;

/** For the symbol at this position. */
export function ScatterFields({ at }: { at: number }): JSX.Element {
  const { game, lang, edit } = useLab();
  const say = LAB_GAME[lang];
  const { pays, scatter } = game.symbols[at]!;
  const listed = Object.keys({ ...scatter?.pays, ...scatter?.freeSpins }).map(Number);
  const [highest, setHighest] = useState(Math.max(game.heights.length, ...listed));
  const cells = game.heights.reduce((total, height) => total + height);
  const counts = [...new Set([...upTo(Math.min(highest, cells)), ...listed])].sort((a, b) => a - b);

  return (
    <>
      <RoleRule at={at} name="scatter" />
      {scatter && (
        <div class="lab-nested stack">
          {pays && !scatter.pays && (
            <div class="options">
              <p class="note">{say.runRatesOnly}</p>
              <Action label={say.moveRates} run={() => edit(moveRatesToScatter(at))} />
            </div>
          )}
          <Sheet
            caption={say.scatterTable}
            corner={SETTINGS[lang].scatter}
            columns={counts}
            columnName={say.countOf}
            rows={(['pays', 'freeSpins'] as const).map((table, row) => ({
              name: say.scatterRows[row]!,
              values: scatter[table],
              set: (count, value) => setScatterEntry(at, table, count, value),
            }))}
          />
          <p class="note">
            {say.scatterHint}{' '}
            {highest < cells && (
              <button type="button" class="quiet-button" onClick={() => setHighest(highest + MORE_COUNTS)}>
                {say.moreCounts}
              </button>
            )}
          </p>
        </div>
      )}
    </>
  );
}
