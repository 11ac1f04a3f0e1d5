import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { WIDGETS } from '../../../src/figures/widget-messages.ts';
import { BLANK } from '../../../src/formats/notation.ts';
import { patchGame, upTo } from '../../../src/lab/document.ts';
import { shortestRun } from '../../../src/lab/export.ts';
import { isBlank } from '../../../src/lab/fit.ts';
import { LAB_GAME } from '../../../src/lab/messages/game.ts';
import { SETTINGS } from '../../../src/lab/messages/settings.ts';
import { isAmbiguous, isBareBlock } from '../../../src/lab/pasted-block.ts';
import { setRates } from '../../../src/lab/symbol-edits.ts';
import { Action } from '../Action.tsx';
import { useLab } from '../lab-context.ts';
import { AddSymbol } from './AddSymbol.tsx';
import { OptionalNumber } from './OptionalNumber.tsx';
import { Sheet } from './Sheet.tsx';
import type { Spot } from './sheet-keys.ts';

export function PaytablePanel(): JSX.Element {
  const { game, appearanceOf, lang, openImport } = useLab();
  const say = LAB_GAME[lang];
  // A column stays once it is shown, so that it does not vanish while its only rate is retyped.
  const [shown, setShown] = useState(Infinity);
  const shortest = Math.min(shown, shortestRun(game));
  useLayoutEffect(() => setShown(shortest), [shortest]);

  const lengths = upTo(game.heights.length, shortest);
  const symbols = [...game.symbols.entries()].filter(([, symbol]) => symbol.id !== BLANK || !isBlank(symbol));
  const unit = game.mode === 'ways' && Number(game.coinsPerBet ?? 1) !== 1 ? 'coins' : game.mode;

  /** Names, headings and doubtful decimal marks are for the importer, which shows its reading and asks. */
  function handOver(block: string[][], { row, column }: Spot, text: string): boolean {
    const fits = row + block.length <= symbols.length && block.every(({ length }) => column + length <= lengths.length);
    const isBare = fits && isBareBlock(block);
    if (isBare && !block.flat().some(isAmbiguous)) return false;
    const named = (): string[][] => [
      ['Symbol', ...lengths.map(String)],
      ...block.map((cells, down) => {
        const [, { id, pays = {} }] = symbols[row + down]!;
        return [id, ...lengths.map((length, at) => cells[at - column] ?? String(pays[length] ?? ''))];
      }),
    ];
    openImport({
      kind: 'pays',
      source: isBare
        ? named()
            .map((cells) => cells.join('\t'))
            .join('\n')
        : text,
    });
    return true;
  }

  // The focus may be anywhere: just after the panel opens, it is still on its tab.
  useLayoutEffect(() => {
    function onPaste({ target, clipboardData }: ClipboardEvent): void {
      const source = clipboardData?.getData('text/plain');
      if (source && !(target as Element).closest('input, textarea, dialog')) openImport({ kind: 'pays', source });
    }
    addEventListener('paste', onPaste);
    return () => removeEventListener('paste', onPaste);
  }, []);

  return (
    <div class="stack">
      <Sheet
        caption={say.paytable}
        corner={WIDGETS[lang].symbol}
        columns={lengths}
        columnName={say.runOf}
        onBlock={handOver}
        rows={symbols.map(([index, { id, pays }]) => ({
          name: appearanceOf(id).name,
          appearance: appearanceOf(id),
          values: pays,
          set: (length, rate) => setRates(index, { [length]: rate }),
        }))}
      />
      <p class="note">
        {say.units[unit]} {say.sheetHint}
      </p>
      <div class="options">
        <Action label={say.importPays} isPrimary={symbols.length === 0} run={() => openImport({ kind: 'pays' })} />
        <AddSymbol />
        <Action label={say.shorter} isOff={shortest === 1} run={() => setShown(1)} />
      </div>
      {game.mode === 'ways' && (
        <OptionalNumber
          label={SETTINGS[lang].coinsPerBet}
          placeholder="1"
          value={game.coinsPerBet}
          set={(coinsPerBet) => patchGame({ coinsPerBet })}
        />
      )}
    </div>
  );
}
