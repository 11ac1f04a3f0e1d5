import type { GameFile } from '../../../src/engine/files.ts';
import type { Lang } from '../../../src/i18n/language.ts';
import { LAB_PAR } from '../../../src/lab/messages/par.ts';
import { parName } from '../../../src/lab/odds/par-game.ts';
import { parTables, stacked } from '../../../src/lab/odds/par.ts';
import type { Study } from '../../../src/lab/odds/study.ts';
import { openSheetsThread } from '../../../src/lab/workers/threads.ts';
import { download, fileStem } from '../../widgets/download.ts';
import { printPar } from './print-par.tsx';

export type ParOutput = 'print' | 'xlsx' | 'csv';

/** The study must have its odds. Files are written in a worker, since long strips take seconds. */
export async function putOutPar(output: ParOutput, game: GameFile, study: Study, lang: Lang): Promise<void> {
  const tables = parTables(game, study.answers.odds!, study.run?.result, lang);
  const name = parName(game, lang);
  if (output === 'print') return printPar(`${LAB_PAR[lang].title} · ${name}`, tables, lang);
  const thread = openSheetsThread();
  try {
    const content = await thread.ask((api) =>
      output === 'csv' ? api.writeCsv(stacked(tables), lang === 'fr' ? 'comma' : 'point') : api.writeXlsx(tables),
    );
    download(`${fileStem(name)}-par.${output}`, content);
  } finally {
    thread.close();
  }
}
