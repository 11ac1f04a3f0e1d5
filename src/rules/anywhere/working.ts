import { bilingual } from '../../i18n/language.ts';
import { type CountWorking, countWorking } from '../counts/working.ts';

export const anywhereWorking: CountWorking = {
  ...countWorking,
  title: bilingual(
    ({ count }, name) => `${name}: ${count} anywhere`,
    ({ count }, name) => `${name} : ${count} à l’écran`,
  ),
};
