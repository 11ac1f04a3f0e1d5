import {
  readAmount,
  readNonNegative,
  significantDigits,
  simpleFractionNear,
  writeAmount,
} from '../../engine/amount.ts';
import { attempt } from '../../engine/problem.ts';
import type { Cell } from '../grid.ts';
import { checkUnbroken } from '../ids.ts';
import type { DecimalMark, SheetOptions } from '../options.ts';
import { refuseSheet } from '../problem.ts';

const LONGEST_RATE = 200;
/** From this many digits, a decimal is what a spreadsheet made of a division. */
const ROUNDED_DIGITS = 9;

const MARKS: DecimalMark[] = ['point', 'comma'];
const FORMS = {
  point: /^[-+]?(\d*|[1-9]\d{0,2}(,\d{3})+)(\.\d*)?(e[-+]?\d+)?$/i,
  comma: /^[-+]?(\d*|[1-9]\d{0,2}(\.\d{3})+)(,\d*)?(e[-+]?\d+)?$/i,
};

const VULGAR_FRACTION = /[¼-¾⅐-⅞]/g;
const MIXED_NUMBER = /^(\d{1,15}) (\d{1,6})\/([1-9]\d{0,5})$/;
const THOUSANDS = /^[-+]?\d{1,3}([ '’]\d{3})+(?!\d)/;

/** Without its times sign and its spaces. A space between digits stays, unless it groups them or adds a fraction. */
function bare(written: string): string {
  const text = written
    .replace(VULGAR_FRACTION, (fraction) => ` ${fraction.normalize('NFKC')}`)
    // Folding every form would make a digit of the footnote mark in 100¹.
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace('⁄', '/')
    .replace('−', '-')
    .replace(/(?<!\d)\s+|\s+(?!\d)/g, '')
    .replace(/^[x×✕*](?=.)|(?<=.)[x×✕*]$/i, '');
  const [, whole, above, below] = MIXED_NUMBER.exec(text) ?? [];
  if (whole && Number(above) < Number(below)) return `${BigInt(whole) * BigInt(below!) + BigInt(above!)}/${below}`;
  return text.replace(THOUSANDS, (digits) => digits.replace(/[ '’]/g, '')).replace(/(?<=[.,](?:\d{3} )*\d{3}) /g, '');
}

/** What the cell says under each decimal mark that can make sense of it. */
function readings(cell: Cell): Partial<Record<DecimalMark, string>> {
  if (cell.text.length > LONGEST_RATE) return {};
  const text = bare(cell.text);
  // A script's 0.30000000000000004 is the 0.3 that it meant.
  const exact = cell.isNumber && /\.\d{15}/.test(text) ? Number(text).toPrecision(15) : text;
  const forBoth = /^[-‐‑‒–—―]*$/.test(text) ? '0' : (cell.isNumber || /^\d+\/\d+$/.test(text)) && exact;
  if (forBoth) return { point: forBoth, comma: forBoth };
  if (!/^[-+]?[.,]?\d/.test(text)) return {};
  return {
    point: FORMS.point.test(text) ? text.replaceAll(',', '') : undefined,
    comma: FORMS.comma.test(text) ? text.replaceAll('.', '').replace(',', '.') : undefined,
  };
}

export const isRate = (cell: Cell): boolean => Object.values(readings(cell)).some(Boolean);

/** Near enough to compare cells with one another; NaN for what is no rate. */
export function roughValue(cell: Cell): number {
  const { point, comma } = readings(cell);
  const [above, below = 1] = (point ?? comma ?? 'none').split('/').map(Number);
  return above! / below;
}

/** So long a rate leaves no room to count a pay exactly, and is rarely what its author meant. */
function unrounded(rate: string, cell: Cell, rounded: SheetOptions['rounded']): string {
  const near = !rate.includes('/') && significantDigits(rate) >= ROUNDED_DIGITS && simpleFractionNear(readAmount(rate));
  if (!near || rounded === 'decimal') return rate;
  const fraction = writeAmount(near);
  if (rounded === 'fraction') return fraction;
  const choices = [
    { value: 'fraction', text: fraction },
    { value: 'decimal', text: rate },
  ];
  return refuseSheet({ code: 'rounded-rate', text: rate, fraction }, cell, { option: 'rounded', choices });
}

function exactly(text: string, cell: Cell): string {
  const amount = attempt(() => writeAmount(readNonNegative(text)));
  return amount.ok ? amount.value : refuseSheet(amount.problem, cell);
}

/** Each cell as an exact amount. One that can be read two ways follows the user's mark, or that of all the others. */
export function readRates(cells: Cell[], options: SheetOptions): { rates: string[]; decimal?: DecimalMark } {
  const all = cells.map(readings);
  const shown = MARKS.filter((mark) => all.some((one) => one[mark] && !(one.point && one.comma)));
  const decimal = options.decimal ?? (shown.length === 1 ? shown[0] : undefined);

  const rates = cells.map((cell, index) => {
    checkUnbroken(cell);
    const { point, comma } = all[index]!;
    if (point && comma && point !== comma) {
      if (decimal) return exactly(all[index]![decimal]!, cell);
      const choices = MARKS.map((value) => ({ value, text: exactly(all[index]![value]!, cell) }));
      refuseSheet({ code: 'which-decimal', text: cell.text }, cell, { option: 'decimal', choices });
    }
    return exactly(point ?? comma ?? refuseSheet({ code: 'not-an-amount', text: cell.text }, cell), cell);
  });
  return { rates: rates.map((rate, index) => unrounded(rate, cells[index]!, options.rounded)), decimal };
}
