import type { GameFile } from '../engine/files.ts';
import type { Lang } from '../i18n/language.ts';
import type { Simulation } from '../odds/simulation/summary.ts';
import type { Sheet } from '../sheets/table.ts';
import { writeCsv, writeWorkbook } from '../sheets/write.ts';
import { checksumOf } from './checksum.ts';
import { type GameSheets, gameSheets } from './game-sheets.ts';
import { setSheets } from './set.ts';
import { type StudyOptions, studyGame } from './study.ts';

/** A checked game that has strips, and what is already known of it. */
export interface ParGame extends Pick<StudyOptions, 'taken' | 'laws'> {
  file: GameFile;
  simulation?: Simulation;
}

export interface ParOptions extends Pick<StudyOptions, 'rounds' | 'crew'> {
  lang: Lang;
  /** Reelmath's. */
  version: string;
  /** For the figures that are sampled. */
  seed?: number;
}

/** Plain data, the same for the page, the printer and the files. */
export interface Par {
  lang: Lang;
  games: Pick<GameSheets, 'name' | 'headline'>[];
  sheets: Sheet[];
}

export const PAR_FORMATS = ['xlsx', 'csv'] as const;
export type ParFormat = (typeof PAR_FORMATS)[number];

/** The PAR sheet of a game, or of a set of variants. `onProgress` hears from 0 to 1. */
export async function makePar(
  subjects: readonly ParGame[],
  { lang, version, seed = 1, rounds, crew }: ParOptions,
  onProgress?: (done: number) => void,
): Promise<Par> {
  const games: GameSheets[] = [];
  for (const [index, { file, simulation, ...known }] of subjects.entries()) {
    const report = (done: number): void => onProgress?.((index + done) / subjects.length);
    const study = await studyGame(file, { ...known, seed, rounds, crew, onProgress: report });
    games.push(gameSheets(file, study, { version, checksum: await checksumOf(file), simulation }, lang));
    report(1);
  }
  return {
    lang,
    games: games.map(({ name, headline }) => ({ name, headline })),
    sheets: games.length > 1 ? setSheets(games, version, lang) : games[0]!.sheets,
  };
}

/** CSV has a single sheet: each table under its name, with an empty row after it. */
export function writePar({ sheets, lang }: Par, format: ParFormat): Promise<Blob | string> {
  if (format === 'xlsx') return writeWorkbook(sheets);
  const rows = sheets.flatMap((sheet) =>
    sheet.tables.flatMap(({ name, rows, notes = [] }) => [
      name === sheet.name ? [name] : [name, `(${sheet.name})`],
      ...rows,
      ...notes.map((note) => [note]),
      [],
    ]),
  );
  return writeCsv(rows, lang === 'fr' ? 'comma' : 'point');
}
