import { type InWords } from '../../explain/in-words.ts';
import { bilingual } from '../../i18n/language.ts';

export const expansionInWords: InWords = bilingual(
  ({ expansion, rules }) =>
    expansion
      ? [
          'One special symbol is drawn for the free spins. After the other wins, it fills each reel that holds it and pays even across gaps.',
          rules.wildsExpand ? 'A reel with a wild joins the expansion.' : 'Wilds play no part in an expansion.',
          expansion.growsTo !== undefined &&
            `Each expansion stores a copy, which makes its column one cell taller next time, up to ${expansion.growsTo} cells.`,
        ]
      : [],
  ({ expansion, rules }) =>
    expansion
      ? [
          'Une figure spéciale est tirée pour les tours gratuits. Après les autres gains, elle remplit ses rouleaux et paie même s’ils ne se suivent pas.',
          rules.wildsExpand
            ? 'Un rouleau qui porte un Wild se joint à l’expansion.'
            : 'Les Wilds ne comptent pas pour l’expansion.',
          expansion.growsTo !== undefined &&
            `Chaque expansion met un exemplaire en réserve : sa colonne gagne une case pour la suivante, jusqu’à ${expansion.growsTo} cases.`,
        ]
      : [],
);
