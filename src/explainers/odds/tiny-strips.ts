import { cartesianProduct } from 'es-toolkit/array';
import type { Screen } from '../../engine/files.ts';
import { refuse } from '../../engine/problem.ts';
import type { Field } from '../../figures/fields.ts';
import { readNotation, writeScreen } from '../../formats/notation.ts';
import { TINY_HEIGHTS } from './tiny-game.ts';

/** With more, the screens could no longer be counted by eye. */
export const TINY_STOPS = { min: 2, max: 6 };

export const tinyStrips: Field<Screen> = {
  read(text) {
    const strips = readNotation(text);
    const reels = TINY_HEIGHTS.length;
    if (strips.length !== reels) refuse({ code: 'one-per-reel', found: strips.length, reels });
    if (strips.some(({ length }) => length < TINY_STOPS.min || length > TINY_STOPS.max)) {
      refuse({ code: 'bad-count', counted: 'stops', ...TINY_STOPS });
    }
    return strips;
  },
  write: (strips) => writeScreen(strips),
};

/** Every choice of one stop per reel, numbered from 1, with the last reel changing fastest. */
export function everyPosition(strips: Screen): number[][] {
  return cartesianProduct(...strips.map((strip) => strip.map((_, stop) => stop + 1)));
}
