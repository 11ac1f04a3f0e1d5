import type { Source } from '../calculators/calculator.ts';
import type { GameFile, RoundFile, Rules, SymbolFile } from '../engine/files.ts';
import { BLANK, readNotation } from '../formats/notation.ts';
import { withoutGaps } from './symbol-edits.ts';

// For each switch, one tiny screen under each of its settings. The evaluator says what they pay.

const WILD: SymbolFile = { id: 'wild', wild: {} };
const wildTimes = (factor: number): SymbolFile => ({ id: `w${factor}`, 'x-picture': 'wild', wild: { factor } });

function tiny(notation: string, game: Partial<GameFile>, round: Partial<RoundFile> = {}): Source {
  const screen = readNotation(notation);
  const heights = screen.map(({ length }) => length);
  const symbols = [{ id: 'fish', pays: withoutGaps({ 3: 1 }, heights.length) }, ...(game.symbols ?? []), { id: BLANK }];
  return {
    game: { format: 1, name: '', mode: 'ways', heights, ...game, symbols },
    round: { screens: [screen], ...round },
  };
}

const inBonus = (stored?: number[]): Partial<RoundFile> => ({ special: 'fish', start: { freeSpinsLeft: 1, stored } });
const expanding = (rules: Partial<Rules>): Partial<GameFile> => ({
  symbols: [WILD],
  rules,
  freeSpins: { expansion: {} },
});
const SCATTERED = 'fish . | . . | . fish | fish .';
const TWO_RUNS: SymbolFile[] = [{ id: 'wild', wild: {}, pays: { 2: 2, 3: 2 } }];

export const RULE_EXAMPLES = {
  mode: (mode: GameFile['mode']) => tiny('fish fish | fish . | fish fish', { mode, lines: [[1, 1, 1]] }),
  wildFactors: (wildFactors: Rules['wildFactors']) =>
    tiny('fish | w2 | w3', { symbols: [wildTimes(2), wildTimes(3)], rules: { wildFactors } }),
  wildsAlone: (wildsAlone: boolean) => tiny('wild | wild | wild', { symbols: [WILD], rules: { wildsAlone } }),
  lineWins: (lineWins: Rules['lineWins']) =>
    tiny('wild | wild | fish', { mode: 'lines', lines: [[1, 1, 1]], symbols: TWO_RUNS, rules: { lineWins } }),
  wildsExpand: (wildsExpand: boolean) => tiny('fish . | . . | . wild | fish .', expanding({ wildsExpand }), inBonus()),
  expansion: (isOn: boolean) => tiny(SCATTERED, isOn ? expanding({}) : {}, inBonus()),
  grows: (isOn: boolean) =>
    tiny(SCATTERED, { freeSpins: { expansion: isOn ? { growsTo: 4 } : {} } }, inBonus(isOn ? [1, 1, 1, 1] : undefined)),
  wild: (isOn: boolean) => tiny('fish | star | fish', { symbols: [{ id: 'star', wild: isOn ? {} : undefined }] }),
  scatter: (isOn: boolean) =>
    tiny('star | . | star', { symbols: [{ id: 'star', scatter: isOn ? { pays: { 2: 5 } } : undefined }] }),
};
