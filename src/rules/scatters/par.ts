import type { CountedInPar, RuleInPar } from '../../explain/par-rule.ts';
import { bilingual } from '../../i18n/language.ts';

const WORDS = bilingual(
  { name: 'Scatter pays, in total bets', symbol: 'Symbol', from: (count: number) => `From ${count}` },
  { name: 'Gains des Scatters, en mises totales', symbol: 'Symbole', from: (count) => `Dès ${count}` },
);

export const scattersInPar: RuleInPar = ({ symbols }, lang) => {
  const say = WORDS[lang];
  const paying = symbols.filter(({ scatter }) => scatter?.pays.size);
  const counts = [...new Set(paying.flatMap(({ scatter }) => [...scatter!.pays.keys()]))].sort((a, b) => a - b);
  const rows = paying.map(({ id, scatter }) => [id, ...counts.map((count) => scatter!.pays.get(count))]);
  return rows.length > 0 ? { name: say.name, rows: [[say.symbol, ...counts.map(say.from)], ...rows] } : undefined;
};

export const scatterCountsInPar: CountedInPar = {
  symbols: ({ scatters = [], game }) => scatters.map(({ symbol }) => game.ids[symbol]!),
  words: bilingual(
    { base: 'Scatters of the paid spin', free: 'Scatters of a free spin', win: (counts) => `scatter, ${counts}` },
    { base: 'Scatters du tour payant', free: 'Scatters d’un tour gratuit', win: (counts) => `Scatter, ${counts}` },
  ),
};
