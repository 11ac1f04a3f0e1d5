import type { GameFile } from '../engine/files.ts';
import { bilingual } from '../i18n/language.ts';
import { BOOK_OF_RA, GOLDEN_SANDS } from './explained.ts';

const folded = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** The real game that this one is named after, if any. Its strips are not published, so these cannot be they. */
export function realGameIn({ name, label }: GameFile): string | undefined {
  const names = [name, ...(typeof label === 'string' ? [label] : Object.values(label ?? {}))].map(folded);
  return [GOLDEN_SANDS.name, BOOK_OF_RA.name].find((real) => names.some((own) => own.includes(folded(real))));
}

/** For a game that gives up a real one's name. */
export const OWN_NAME = bilingual('My game (own strips)', 'Mon jeu (bandes maison)');
