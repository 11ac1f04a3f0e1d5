import type { Amount } from '../engine/amount.ts';
import type { Game } from '../engine/game.ts';
import type { Bilingual, Lang } from '../i18n/language.ts';
import { formatQuantity } from '../i18n/numbers.ts';
import { type Unit, quantity } from '../i18n/quantity.ts';

/** A rule as it stands in one game, in whole sentences. What does not apply is false or undefined. */
export type InWords = Bilingual<(game: Game, nameOf: (id: string) => string) => (string | false | undefined)[]>;

const writer =
  (lang: Lang) =>
  (value: Amount | number, unit: Unit = 'number'): string =>
    formatQuantity(quantity(unit, value), lang);

/** Write a figure with its unit. */
export const [en, fr] = [writer('en'), writer('fr')];
