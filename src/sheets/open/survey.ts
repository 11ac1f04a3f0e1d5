import { Parser } from 'saxen';
import { checkSize } from '../grid.ts';
import { refuseSheet } from '../problem.ts';
import { type Area, parseRange } from '../range.ts';

/** What the workbook reader does not report. It gives all of these as empty cells: a rate of 0, or padding. */
export interface Survey {
  /** Errors, and formulas that were never computed. */
  faults: { row: number; column: number; text: string }[];
  merges: Area[];
}

interface Tag {
  name: string;
  attributes: Record<string, string | undefined>;
  text: string;
  children: Tag[];
}

const ROWS_IN_A_SHEET = 1 << 20;
const COLUMNS_IN_A_SHEET = 1 << 14;
const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Gives each tag as it closes. Only a cell keeps its children. */
function eachTag(xml = '', visit: (tag: Tag) => void): void {
  const open: Tag[] = [];
  const parser = new Parser();
  parser.on('openTag', (name, attributesOf, decode) => {
    const attributes = Object.entries(attributesOf()).map(([key, value]) => [localName(key), decode(value)]);
    open.push({ name: localName(name), attributes: Object.fromEntries(attributes), text: '', children: [] });
  });
  parser.on('text', (text) => void (open.length > 0 && (open.at(-1)!.text += text)));
  parser.on('closeTag', () => {
    const tag = open.pop()!;
    if (open.at(-1)?.name === 'c') open.at(-1)!.children.push(tag);
    else visit(tag);
  });
  parser.parse(xml);
}

function faultIn({ attributes, children }: Tag): string | undefined {
  const [formula, result, inline] = ['f', 'v', 'is'].map((name) => children.find((child) => child.name === name));
  if (attributes.t === 'e') return result?.text.trim() || '#VALUE!';
  const isComputed = inline ?? (attributes.t === 'str' ? result : result?.text.trim());
  return formula && !isComputed ? '#FORMULA!' : undefined;
}

const areaAt = (address: string): Area => parseRange(address)?.[0] ?? refuseSheet({ code: 'bad-workbook' });

/** Each sheet by its name. The reader fills a sheet out to its farthest cell, so its extent is checked first. */
export function surveySheets(parts: Map<string, string>): Map<string, Survey> {
  const targets = new Map<string | undefined, string>();
  eachTag(parts.get('xl/_rels/workbook.xml.rels'), ({ attributes: { Id, Target = '' } }) =>
    targets.set(Id, `xl/${Target.replace(/^\/?(xl\/)?/, '')}`),
  );

  const surveys = new Map<string, Survey>();
  let [cells, rows, merged] = [0, 0, 0];
  eachTag(parts.get('xl/workbook.xml'), (sheet) => {
    if (sheet.name !== 'sheet') return;
    const survey: Survey = { faults: [], merges: [] };
    let [height, width, row, column] = [0, 0, 1, 0];
    const reach = ({ bottom, right }: Area): void => {
      [height, width] = [Math.max(height, bottom), Math.max(width, right)];
      checkSize(cells + height * width);
    };
    eachTag(parts.get(targets.get(sheet.attributes.id)!), (tag) => {
      const { r, ref = '' } = tag.attributes;
      if (tag.name === 'row') [row, column] = [Number(r ?? row) + 1, 0];
      checkSize(rows + row, 2 * ROWS_IN_A_SHEET);
      if (tag.name === 'mergeCell') survey.merges.push(areaAt(ref));
      if (tag.name !== 'c') return;
      ({ top: row, left: column } = r ? areaAt(r) : { top: row, left: column + 1 });
      if (tag.children.length > 0) reach({ top: row, left: column, bottom: row, right: column });
      const text = faultIn(tag);
      if (text) survey.faults.push({ row, column, text });
    });
    for (const area of survey.merges) {
      // A banner may be merged across the whole sheet.
      if (area.right === COLUMNS_IN_A_SHEET) area.right = Math.max(area.left, width);
      reach(area);
      checkSize((merged += (area.bottom - area.top + 1) * (area.right - area.left + 1)));
    }
    cells += height * width;
    rows += row;
    surveys.set(sheet.attributes.name!, survey);
  });
  return surveys;
}
