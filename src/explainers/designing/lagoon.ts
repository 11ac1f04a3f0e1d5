import { BRIEF, BRIEF_VERSION } from '../../design/brief.ts';
import type { GameFile, SymbolFile } from '../../engine/files.ts';

function paying(id: string, [three, four, five]: [number, number, number], stack: number): SymbolFile {
  return { id, pays: { 3: three, 4: four, 5: five }, [BRIEF]: { stack } };
}

/** The guide's game, before it has strips. */
export const LAGOON: GameFile = {
  format: 1,
  name: 'Lagoon (invented)',
  mode: 'ways',
  heights: [4, 4, 4, 4, 4],
  coinsPerBet: 50,
  symbols: [
    paying('turtle', [40, 100, 250], 4),
    paying('octopus', [30, 75, 150], 3),
    paying('seahorse', [20, 50, 100], 2),
    paying('crab', [15, 40, 80], 2),
    paying('ace', [8, 20, 50], 2),
    paying('king', [8, 20, 50], 2),
    paying('queen', [5, 12, 30], 2),
    paying('jack', [5, 12, 30], 2),
    paying('ten', [4, 10, 25], 2),
    { id: 'wild', wild: { reels: [2, 3, 4] } },
    { id: 'pearl', scatter: { pays: { 3: 2, 4: 10, 5: 50 }, freeSpins: { 3: 10, 4: 15, 5: 20 } } },
  ],
  freeSpins: { factor: 2 },
  [BRIEF]: { version: BRIEF_VERSION, targets: { rtp: 0.96, triggerRate: 1 / 150 } },
};
