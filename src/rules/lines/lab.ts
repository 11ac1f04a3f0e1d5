import { readAmount, writeAmount } from '../../engine/amount.ts';
import type { LabRule, ModeInPar } from '../../explain/lab-rule.ts';
import { bilingual } from '../../i18n/language.ts';
import { readStake } from './stake.ts';

/** The middle, the top and the bottom, then the two Vs. */
export function usualLines(heights: readonly number[]): number[][] {
  const dip = (reel: number): number => 1 - Math.abs((2 * reel) / (heights.length - 1) - 1);
  const depths: ((reel: number) => number)[] = [() => 0.5, () => 0, () => 1, dip, (reel) => 1 - dip(reel)];
  const lines = depths.map((depth) => heights.map((height, reel) => 1 + Math.round(depth(reel) * (height - 1))));
  return lines.filter((line, index) => lines.findIndex((other) => String(other) === String(line)) === index);
}

export const linesInLab = {
  fields: {
    lines: {
      path: 'game.lines',
      name: bilingual('Paylines', 'Lignes de gain'),
      entries: ({ lines }) => lines.map((rows, line) => [line + 1, rows] as const),
      entryName: bilingual(
        (line: number) => `Line ${line}`,
        (line) => `Ligne ${line}`,
      ),
    },
    lineWins: {
      path: 'game.rules.lineWins',
      name: bilingual('A line pays', 'Une ligne paie'),
      value: ({ rules }) => rules.lineWins,
      choice: {
        options: ['best', 'all'],
        sentence: bilingual(
          'When wilds let one line be read as several symbols, it pays the best of them or all of them.',
          'Quand des Wilds donnent plusieurs lectures d’une ligne, elle paie la meilleure, ou bien toutes.',
        ),
        example: (lineWins) => ({
          screen: 'wild | wild | fish',
          game: {
            mode: 'lines',
            lines: [[1, 1, 1]],
            symbols: [{ id: 'wild', wild: {}, pays: { 2: 2, 3: 2 } }],
            rules: { lineWins },
          },
        }),
      },
      control: { section: 'rules', kind: 'override', isShown: ({ mode }) => mode === 'lines' },
    },
    lineBet: { path: 'round.lineBet', name: bilingual('Line bet (€)', 'Mise de ligne (€)') },
    activeLines: {
      path: 'round.activeLines',
      name: bilingual('Active lines', 'Lignes actives'),
      value: (game, round) => readStake(game, round).activeLines || undefined,
    },
  },
  words: bilingual(
    { best: 'Its best win', all: 'Every win', lines: 'Lines' },
    { best: 'Son meilleur gain', all: 'Tous ses gains', lines: 'Lignes' },
  ),
  sweeps: {
    activeLines: {
      name: bilingual('Active lines', 'Lignes actives'),
      remark: bilingual(
        'The stake is held as it is set under Screen: total bet or line bet.',
        'La mise reste celle de l’onglet Écran : mise totale ou mise de ligne.',
      ),
      appliesTo: ({ game }) => game.mode === 'lines',
      range: ({ game: { lines = [] }, round }) => ({
        least: 1,
        most: lines.length,
        present: [round.activeLines ?? lines.length],
        path: 'round.activeLines',
      }),
    },
  },
  // Another mode keeps the lines for later. One that ran through a lost row moves up to the lowest one left.
  fitGame: ({ mode, heights, lines }) => ({
    lines:
      mode === 'lines' && !lines?.length
        ? usualLines(heights)
        : lines?.map((rows) => rows.map((row, reel) => Math.min(row, heights[reel]!))),
  }),
  freeHeights: ({ mode, lines }, reels) =>
    mode === 'lines' ? { least: Math.max(...lines!.flatMap((rows) => reels.map((reel) => rows[reel - 1]!))) } : {},
  copyReels: ({ lines }, from) => ({ lines: lines?.map((rows) => from.map((reel) => rows[reel]!)) }),
  fitRound({ game: { mode, lines = [] }, round: { bet, lineBet, activeLines } }) {
    if (mode === 'lines') return { activeLines: activeLines && Math.min(activeLines, lines.length) };
    // Without lines, the stake is what all the active ones cost.
    const total = lineBet === undefined ? bet : writeAmount(readAmount(lineBet).mul(activeLines ?? lines.length));
    return { bet: total, lineBet: undefined, activeLines: undefined };
  },
} satisfies LabRule;

const TABLE = bilingual({ name: 'Lines', line: 'Line' }, { name: 'Lignes', line: 'Ligne' });

export const linesInPar: ModeInPar = {
  name: bilingual('lines, all active', 'lignes, toutes actives'),
  rateUnit: bilingual('line bets', 'mises de ligne'),
  tables: ({ lines }, reelHeadings, lang) => [
    {
      name: TABLE[lang].name,
      rows: [[TABLE[lang].line, ...reelHeadings], ...lines.map((rows, line) => [line + 1, ...rows])],
    },
  ],
};
