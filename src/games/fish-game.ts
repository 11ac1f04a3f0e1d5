import type { AmountInput } from '../engine/amount.ts';
import type { GameFile, SymbolFile } from '../engine/files.ts';
import { FISH } from './explained.ts';

/** Invented, like the rest of the table: rates for runs of 6 to 10. */
const LONG_RUNS: Record<string, AmountInput[]> = {
  fish: [20, 40, 80, 160, 320],
  crab: [10, 20, 40, 80, 160],
  shell: [4, 8, 16, 32, 64],
  star: [4, 8, 16, 32, 64],
};

function fitPays(symbol: SymbolFile, reels: number): SymbolFile {
  if (!symbol.pays) return symbol;
  const long = LONG_RUNS[symbol.id]!.map((rate, index) => [String(FISH.heights.length + 1 + index), rate] as const);
  const fitting = [...Object.entries(symbol.pays), ...long].filter(([length]) => Number(length) <= reels);
  return { ...symbol, pays: Object.fromEntries(fitting) };
}

/** The teaching game on a screen of any size. */
export function fishGame(heights: number[], wild: SymbolFile['wild'] = {}): GameFile {
  const symbols = FISH.symbols.map((symbol) => (symbol.wild ? { ...symbol, wild } : fitPays(symbol, heights.length)));
  return { ...FISH, heights, symbols };
}
