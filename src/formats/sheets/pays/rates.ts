import { readNonNegative, writeAmount } from '../../../engine/amount.ts';
import { attempt } from '../../../engine/problem.ts';
import type { Cell } from '../grid.ts';
import { checkUnbroken } from '../ids.ts';
import type { DecimalMark } from '../options.ts';
import { refuseSheet } from '../problem.ts';

const MARKS: DecimalMark[] = ['point', 'comma'];
const FORMS = {
  point: /^[-+]?(\d*|[1-9]\d{0,2}(,\d{3})+)(\.\d*)?(e[-+]?\d+)?$/i,
  comma: /^[-+]?(\d*|[1-9]\d{0,2}(\.\d{3})+)(,\d*)?(e[-+]?\d+)?$/i,
};

/** Without its times sign, and the spaces or apostrophes between thousands. */
function bare(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\s|(?<=\d)['’](?=\d{3})/g, '')
    .replace(/^[x×✕*](?=.)|(?<=.)[x×✕*]$/i, '')
    .replace('⁄', '/')
    .replace('−', '-');
}

/** What the cell says under each decimal mark that can make sense of it. */
function readings(cell: Cell): Partial<Record<DecimalMark, string>> {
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

function exactly(text: string, cell: Cell): string {
  const amount = attempt(() => writeAmount(readNonNegative(text)));
  return amount.ok ? amount.value : refuseSheet(amount.problem, cell);
}

/** Each cell as an exact amount. One that can be read two ways follows the user's mark, or that of all the others. */
export function readRates(cells: Cell[], given?: DecimalMark): { rates: string[]; decimal?: DecimalMark } {
  const all = cells.map(readings);
  const shown = MARKS.filter((mark) => all.some((one) => one[mark] && !(one.point && one.comma)));
  const decimal = given ?? (shown.length === 1 ? shown[0] : undefined);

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
  return { rates, decimal };
}
