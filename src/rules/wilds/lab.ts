import { readAmount } from '../../engine/amount.ts';
import type { SymbolFile } from '../../engine/files.ts';
import type { LabRule } from '../../explain/lab-rule.ts';
import { bilingual } from '../../i18n/language.ts';
import { FACTOR_RULE_NAMES } from './messages.ts';
import { FACTOR_RULES } from './weight.ts';

const LARGEST_SWEPT_FACTOR = 10;

const wildTimes = (factor: number): SymbolFile => ({ id: `w${factor}`, 'x-picture': 'wild', wild: { factor } });

export const wildsInLab = {
  fields: {
    wildFactors: {
      path: 'game.rules.wildFactors',
      name: bilingual('Several wild factors', 'Cumul des facteurs'),
      value: ({ rules }) => rules.wildFactors,
      choice: {
        options: [...FACTOR_RULES, 'unknown'],
        sentence: bilingual(
          'What a way or line is worth when it holds several wilds with a factor.',
          'Ce que vaut une façon ou une ligne qui contient plusieurs Wilds à facteur.',
        ),
        example: (wildFactors) => ({
          screen: 'fish | w2 | w3',
          game: { symbols: [wildTimes(2), wildTimes(3)], rules: { wildFactors } },
        }),
      },
      control: { section: 'rules', kind: 'override' },
    },
    wildsAlone: {
      path: 'game.rules.wildsAlone',
      name: bilingual('Wilds alone can win', 'Des Wilds seuls peuvent gagner'),
      value: ({ rules }) => rules.wildsAlone,
      choice: {
        sentence: bilingual(
          'Whether a run needs one real copy of the symbol that it pays for.',
          'Une série doit-elle contenir un vrai exemplaire du symbole qu’elle paie ?',
        ),
        example: (wildsAlone) => ({
          screen: 'wild | wild | wild',
          game: { symbols: [{ id: 'wild', wild: {} }], rules: { wildsAlone } },
        }),
      },
      control: { section: 'rules', kind: 'override' },
    },
    wild: {
      path: 'symbol.wild',
      name: bilingual('Wild', 'Wild'),
      value: (_game, _round, { wild }) => wild !== undefined,
      choice: {
        sentence: bilingual(
          'It stands for the ordinary symbols, and may multiply the ways or lines through it.',
          'Il remplace les symboles ordinaires et peut multiplier les façons ou les lignes qui passent par lui.',
        ),
        example: (isOn) => ({
          screen: 'fish | star | fish',
          game: { symbols: [{ id: 'star', wild: isOn ? {} : undefined }] },
        }),
      },
    },
    factor: {
      path: 'symbol.wild.factor',
      name: bilingual('Wild factor', 'Facteur du Wild'),
      value: (_game, _round, { wild }) => wild?.factor,
    },
    wildReels: {
      path: 'symbol.wild.reels',
      name: bilingual('Only on reels', 'Limité aux rouleaux'),
      value: ({ heights }, _, { wild }) => (wild && wild.reels.length < heights.length ? wild.reels : undefined),
    },
    except: {
      path: 'symbol.wild.except',
      name: bilingual('Does not stand for', 'Ne remplace pas'),
      value: (_game, _round, { wild }) => (wild?.except.length ? { ids: wild.except } : undefined),
    },
  },
  words: bilingual({ unknown: 'Unknown', ...FACTOR_RULE_NAMES.en }, { unknown: 'Inconnu', ...FACTOR_RULE_NAMES.fr }),
  sweeps: {
    factor: {
      name: bilingual('A wild’s factor', 'Facteur d’un Wild'),
      remark: bilingual(
        'Only the ways or lines through this wild change.',
        'Seules changent les façons ou les lignes qui passent par ce Wild.',
      ),
      takes: ({ wild }) => wild !== undefined,
      range({ game }, _, symbol) {
        const factor = readAmount(game.symbols[symbol]!.wild!.factor ?? 1).valueOf();
        return {
          least: 1,
          most: LARGEST_SWEPT_FACTOR,
          also: factor,
          present: [factor],
          path: `game.symbols.${symbol}.wild.factor`,
        };
      },
    },
  },
  copyReels: ({ symbols }, from) => ({
    symbols: symbols.map((symbol) => {
      const old = symbol.wild?.reels;
      const reels = from.flatMap((copied, reel) => (old?.includes(copied + 1) ? reel + 1 : []));
      return old ? { ...symbol, wild: { ...symbol.wild, reels } } : symbol;
    }),
  }),
} satisfies LabRule;
