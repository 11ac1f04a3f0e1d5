import type { Lang } from '../language.ts';
import { SETTINGS, type SettingName } from './settings.ts';

/** Field paths that the Lab offers to mark. A file may hold any other. */
export const GAME_PATHS = new Map<string, SettingName>([
  ['heights', 'heights'],
  ['lines', 'lines'],
  ['symbols', 'symbols'],
  ['coinsPerBet', 'coinsPerBet'],
  ['rules.wildFactors', 'wildFactors'],
  ['rules.wildsAlone', 'wildsAlone'],
  ['rules.wildsExpand', 'wildsExpand'],
  ['rules.lineWins', 'lineWins'],
  ['freeSpins', 'freeSpins'],
  ['freeSpins.factor', 'freeFactor'],
  ['freeSpins.limit', 'limit'],
  ['freeSpins.expansion', 'expansion'],
  ['freeSpins.expansion.growsTo', 'growsTo'],
  ['cap', 'cap'],
  ['buyCost', 'buyCost'],
  ['strips', 'strips'],
]);

/** Under `symbols.<id>.` */
export const SYMBOL_PATHS = new Map<string, SettingName>([
  ['pays', 'pays'],
  ['wild', 'wild'],
  ['wild.factor', 'factor'],
  ['wild.reels', 'wildReels'],
  ['scatter', 'scatter'],
  ['scatter.pays', 'scatterPays'],
  ['scatter.freeSpins', 'freeSpins'],
  ['specialWeight', 'weight'],
]);

/** A path of a game's `standing` in words, or as it is written if we have none. */
export function describePath(path: string, nameOf: (id: string) => string, lang: Lang): string {
  const [top, id = '', ...rest] = path.split('.');
  const [ofGame, ofSymbol] = [GAME_PATHS.get(path), top === 'symbols' && SYMBOL_PATHS.get(rest.join('.'))];
  if (ofGame) return SETTINGS[lang][ofGame];
  return ofSymbol ? `${SETTINGS[lang][ofSymbol]} (${nameOf(id)})` : path;
}
