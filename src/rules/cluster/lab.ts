import { bilingual } from '../../i18n/language.ts';
import { countMode } from '../counts/lab.ts';

export const clusterMode = countMode({
  name: bilingual('Clusters', 'Grappes'),
  sentence: bilingual(
    'Each set of a symbol’s cells that are joined side to side pays by its size.',
    'Chaque ensemble de cases d’un même symbole qui se touchent par un côté paie selon sa taille.',
  ),
});
