import { bilingual } from '../../i18n/language.ts';
import { countMode } from '../counts/lab.ts';

export const anywhereMode = countMode({
  name: bilingual('Anywhere', 'Partout'),
  sentence: bilingual(
    'A symbol pays by the number of its cells, wherever they are on the screen.',
    'Un symbole paie selon le nombre de ses cases, où qu’elles soient à l’écran.',
  ),
});
