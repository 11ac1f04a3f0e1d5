import type { GameFile } from '../engine/files.ts';
import type { Lang } from '../i18n/language.ts';
import type { Basis } from './basis.ts';
import type { Study } from './study.ts';

/** One game's sheet, while it is being written. */
export interface Draft {
  file: GameFile;
  study: Study;
  basis: Basis;
  lang: Lang;
}
