import { readAmount, writeAmount } from '../../engine/amount.ts';
import type { GameFile } from '../../engine/files.ts';
import { isObject } from '../../engine/shape.ts';
import { WIDGETS } from '../../figures/widget-messages.ts';
import { labelIn } from '../../games/symbol-names.ts';
import type { Lang } from '../../i18n/language.ts';
import type { StripSet } from '../../odds/strips.ts';
import { MODES_IN_PAR } from '../../rulebook/lab.ts';
import type { NamedTable, TableCell } from '../../sheets/write.ts';
import { LAB_PAR } from '../messages/par.ts';
import { LAB_STRIPS } from '../messages/strips.ts';
import { scoringGame } from '../play.ts';
import { countCopies } from '../strip-edits.ts';
import { bareGame } from './bare-game.ts';
import { realGameIn } from './real-names.ts';

// The tables of a PAR sheet that describe the game. The first row of each holds its headings.

/** A sheet travels without the page's warnings, so it never bears a real game's name. */
export function parName(game: GameFile, lang: Lang): string {
  return realGameIn(game) ? LAB_STRIPS[lang].ownName : (labelIn(game.label, lang) ?? game.name);
}

/** Fields that the sheet gives under a heading, or in a table, of their own. */
const SHOWN_APART = new Set(['format', 'name', 'mode', 'heights', 'lines', 'symbols', 'strips', 'id', 'pays']);

/** One row for each other value, under its path in the game file. */
function settings(path: string, value: unknown): TableCell[][] {
  if (value === undefined) return [];
  if (!isObject(value)) return [[path, typeof value === 'number' ? value : [value].flat().join(', ')]];
  return Object.keys(value).length > 0 ? settingsIn(value, `${path}.`) : [[path, 'true']];
}

function settingsIn(fields: object, prefix = ''): TableCell[][] {
  return Object.entries(fields).flatMap(([key, value]) => (SHOWN_APART.has(key) ? [] : settings(prefix + key, value)));
}

export function gameTable(game: GameFile, cycle: string | undefined, lang: Lang): NamedTable {
  const say = LAB_PAR[lang];
  const [checked, bare, mode] = [scoringGame(game), bareGame(game), MODES_IN_PAR[game.mode]];
  const filled = { ...mode.defaults?.(checked), rules: checked.rules };
  return {
    name: say.game,
    rows: [
      [say.name, parName(game, lang)],
      [say.mode, mode.name[lang]],
      [say.heights, game.heights.join(', ')],
      ...settings(say.cycle, cycle),
      // What is filled in comes first, and wins.
      ...settingsIn({ ...filled, ...bare, ...filled }),
      ...bare.symbols.flatMap((symbol) => settingsIn(symbol, `${symbol.id}.`)),
    ],
  };
}

/** A number, unless that would round it. */
export function amountCell(input: number | string): TableCell {
  const text = writeAmount(readAmount(input));
  return String(Number(text)) === text ? Number(text) : text;
}

const reelHeadings = ({ heights }: GameFile, lang: Lang): string[] =>
  heights.map((_, reel) => LAB_STRIPS[lang].reel(reel + 1));

function setsOf({ strips }: GameFile): [StripSet, string[][]][] {
  return Object.entries(strips ?? {}) as [StripSet, string[][]][];
}

export function countTables(game: GameFile, lang: Lang): NamedTable[] {
  return setsOf(game).map(([set, strips]) => {
    const counts = strips.map(countCopies);
    return {
      name: LAB_PAR[lang].counts[set],
      rows: [
        [WIDGETS[lang].symbol, ...reelHeadings(game, lang)],
        ...game.symbols.map(({ id }) => [id, ...counts.map((copies) => copies.get(id) ?? 0)]),
        [LAB_STRIPS[lang].total, ...strips.map(({ length }) => length)],
      ],
    };
  });
}

export function stripTables(game: GameFile, lang: Lang): NamedTable[] {
  return setsOf(game).map(([set, strips]) => ({
    name: LAB_PAR[lang].strips[set],
    rows: [
      [LAB_STRIPS[lang].stop, ...reelHeadings(game, lang)],
      ...Array.from({ length: Math.max(...strips.map(({ length }) => length)) }, (_, stop) => [
        stop + 1,
        ...strips.map((strip) => strip[stop]),
      ]),
    ],
  }));
}

export function modeTables(game: GameFile, lang: Lang): NamedTable[] {
  return MODES_IN_PAR[game.mode].tables?.(scoringGame(game), reelHeadings(game, lang), lang) ?? [];
}
