import { type Lang, bilingual, listed } from '../../i18n/language.ts';
import { formatForField } from '../../i18n/numbers.ts';
import { clipped } from '../../i18n/sentences.ts';
import type { Question, SheetKind, SheetOptions } from '../options.ts';
import type { Reading, Skipped } from '../reading.ts';
import { quoted } from './quoted.ts';

/** The name of each option, and of each line in the account of a reading. */
export const SHEET_LABELS = bilingual(
  {
    format: 'Format',
    encoding: 'Encoding',
    delimiter: 'Separator',
    sheet: 'Sheet',
    table: 'Table',
    orientation: 'Direction',
    firstRow: 'First row',
    firstColumn: 'First column',
    lengths: 'Run lengths',
    counted: 'Headings count',
    decimal: 'Decimal mark',
    headings: 'Headings',
    skippedRows: 'Rows skipped',
    skippedColumns: 'Columns skipped',
    skippedCells: 'Also skipped',
    oddIds: 'Kept as symbols',
    range: 'Range',
    rounded: 'Rounded rates',
    padding: 'Padding',
  },
  {
    format: 'Format',
    encoding: 'Encodage',
    delimiter: 'Séparateur',
    sheet: 'Feuille',
    table: 'Tableau',
    orientation: 'Sens',
    firstRow: 'Première ligne',
    firstColumn: 'Première colonne',
    lengths: 'Longueurs de série',
    counted: 'Les en-têtes comptent',
    decimal: 'Séparateur décimal',
    headings: 'En-têtes',
    skippedRows: 'Lignes ignorées',
    skippedColumns: 'Colonnes ignorées',
    skippedCells: 'Également ignoré',
    oddIds: 'Gardés comme symboles',
    range: 'Plage',
    rounded: 'Taux arrondis',
    padding: 'Remplissage',
  },
);

const VALUES = bilingual(
  {
    delimited: 'delimited text',
    markdown: 'Markdown table',
    json: 'JSON',
    yaml: 'YAML',
    xlsx: 'Excel workbook',
    tab: 'tab',
    semicolon: 'semicolon',
    bar: 'vertical bar',
    comma: 'comma',
    space: 'space',
    point: 'point',
    headings: 'headings',
    symbols: 'symbols',
    fraction: 'the fraction',
    decimal: 'as written',
    none: 'none',
    empty: 'empty',
  },
  {
    delimited: 'texte délimité',
    markdown: 'tableau Markdown',
    json: 'JSON',
    yaml: 'YAML',
    xlsx: 'classeur Excel',
    tab: 'tabulation',
    semicolon: 'point-virgule',
    bar: 'barre verticale',
    comma: 'virgule',
    space: 'espace',
    point: 'point',
    headings: 'des en-têtes',
    symbols: 'des symboles',
    fraction: 'la fraction',
    decimal: 'tels quels',
    none: 'aucun',
    empty: 'vide',
  },
);

const ORIENTATIONS = bilingual(
  {
    strips: { columns: 'one reel per column', rows: 'one reel per row' },
    pays: { columns: 'one run length per column', rows: 'one run length per row' },
  },
  {
    strips: { columns: 'un rouleau par colonne', rows: 'un rouleau par ligne' },
    pays: { columns: 'une longueur par colonne', rows: 'une longueur par ligne' },
  },
);

/** One value of an option, for a control that offers it. */
export function describeOption(kind: SheetKind, option: keyof SheetOptions, value: string, lang: Lang): string {
  if (option === 'sheet' || option === 'range') return clipped(value);
  if (option === 'table') return `${SHEET_LABELS[lang].table} ${value}`;
  if (option === 'lengths') return value.replaceAll(',', ', ');
  if (option === 'orientation')
    return ORIENTATIONS[lang][kind === 'pays' ? kind : 'strips'][value as 'columns' | 'rows'];
  return VALUES[lang][value as keyof typeof VALUES.en];
}

/** A control's label, and a label for each value that it offers. */
export function describeQuestion(
  kind: SheetKind,
  { option, choices }: Question,
  lang: Lang,
): { label: string; choices: { value: string; label: string }[] } {
  const aside = (text: string): string =>
    ` (${option === 'decimal' || option === 'rounded' ? formatForField(text, lang) : clipped(text)})`;
  return {
    label: SHEET_LABELS[lang][option],
    choices: choices.map(({ value, text }) => ({
      value,
      label: describeOption(kind, option, value, lang) + (text ? aside(text) : ''),
    })),
  };
}

const MOST_SHOWN = 8;

const firstFew = <T>(items: T[], describe: (item: T) => string): string =>
  [
    ...items.slice(0, MOST_SHOWN).map(describe),
    ...(items.length > MOST_SHOWN ? [`… (+${items.length - MOST_SHOWN})`] : []),
  ].join(', ');

function describeSkipped(runs: Skipped[], lang: Lang): string {
  return firstFew(runs, ({ from, to, text }) => {
    const span = from === to ? from : `${from}–${to}`;
    return `${span} (${text ? quoted(text, lang) : VALUES[lang].empty})`;
  });
}

/** How the file was read, as pairs for a definition list. What does not apply is left out. */
export function describeReading(
  kind: SheetKind,
  reading: Reading,
  lang: Lang,
  only?: readonly (keyof Reading)[],
): { label: string; value: string }[] {
  const { format, encoding, delimiter, sheet, table, orientation, headings, padding = [], decimal } = reading;
  const values = VALUES[lang];
  const lines: Partial<Record<keyof Reading, string>> = {
    format: values[format],
    encoding: encoding?.toUpperCase().replace('WINDOWS', 'Windows'),
    delimiter: delimiter && values[delimiter],
    sheet: sheet && clipped(sheet),
    table: table && clipped(table),
    range: reading.range && clipped(reading.range),
    orientation: orientation && describeOption(kind, 'orientation', orientation, lang),
    headings: headings.map(clipped).join(', ') || values.none,
    skippedRows: describeSkipped(reading.skippedRows, lang),
    skippedColumns: describeSkipped(reading.skippedColumns, lang),
    skippedCells: firstFew(reading.skippedCells, (text) => quoted(text, lang)),
    oddIds: firstFew(reading.oddIds ?? [], (text) => quoted(text, lang)),
    padding: listed(
      lang,
      padding.map((text) => quoted(text, lang)),
    ),
    decimal: decimal && values[decimal],
  };
  return Object.entries(lines).flatMap(([key, value]) =>
    value && (only?.includes(key as keyof Reading) ?? true)
      ? { label: SHEET_LABELS[lang][key as keyof Reading], value }
      : [],
  );
}
