import { type InWords, en, fr } from '../../explain/in-words.ts';
import { bilingual, listed } from '../../i18n/language.ts';

export const scattersInWords: InWords = bilingual(
  ({ symbols }, nameOf) =>
    symbols.flatMap(({ id, scatter }) => {
      const awards = [...(scatter?.freeSpins ?? [])].map(([count, spins]) => `${en(spins, 'spins')} from ${count}`);
      return [
        scatter && `${nameOf(id)} is a scatter: it counts anywhere on the screen, and its pays are in total bets.`,
        awards.length > 0 && `${nameOf(id)} awards ${listed('en', awards)} on the screen.`,
      ];
    }),
  ({ symbols }, nameOf) =>
    symbols.flatMap(({ id, scatter }) => {
      const awards = [...(scatter?.freeSpins ?? [])].map(
        ([count, spins]) => `${fr(spins, 'spins')} à partir de ${count}`,
      );
      return [
        scatter &&
          `${nameOf(id)} est un Scatter : il compte où qu’il soit à l’écran, et ses gains sont en mises totales.`,
        awards.length > 0 && `${nameOf(id)} donne ${listed('fr', awards)} à l’écran.`,
      ];
    }),
);
