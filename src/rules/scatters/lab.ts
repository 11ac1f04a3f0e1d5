import type { LabRule } from '../../explain/lab-rule.ts';
import { bilingual } from '../../i18n/language.ts';

export const scattersInLab = {
  fields: {
    scatter: {
      path: 'symbol.scatter',
      name: bilingual('Scatter', 'Scatter'),
      choice: {
        sentence: bilingual(
          'It pays or awards free spins by its count, anywhere on the screen.',
          'Il paie ou donne des tours gratuits selon son nombre, où qu’il soit à l’écran.',
        ),
        example: (isOn) => ({
          screen: 'star | . | star',
          game: { symbols: [{ id: 'star', scatter: isOn ? { pays: { 2: 5 } } : undefined }] },
        }),
      },
    },
    scatterPays: {
      path: 'symbol.scatter.pays',
      name: bilingual('Scatter pays', 'Gains en Scatter'),
      entries: (_, { scatter }) => scatter?.pays,
      entryName: bilingual(
        (count: number) => `Pay for ${count}`,
        (count) => `Gain pour ${count}`,
      ),
    },
    scatterSpins: {
      path: 'symbol.scatter.freeSpins',
      name: bilingual('Free spins', 'Tours gratuits'),
      entries: (_, { scatter }) => scatter?.freeSpins,
      entryName: bilingual(
        (count: number) => `Free spins for ${count}`,
        (count) => `Tours gratuits pour ${count}`,
      ),
    },
  },
} satisfies LabRule;
