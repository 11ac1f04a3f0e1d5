import type { Miss } from '../explain/misses.ts';
import { type Lang, bilingual, plural } from './language.ts';

type MissSentences = { [Kind in Miss['kind']]: (miss: Extract<Miss, { kind: Kind }>, name: string) => string };

const SENTENCES = bilingual<MissSentences>(
  {
    'no-start': (_, name) => `${name}: none on reel 1, so no run starts.`,
    'short-run': ({ length, needs }, name) =>
      `${name}: the run stops before reel ${length + 1}, and it takes ${needs} reels to pay.`,
    'wilds-only': (_, name) => `${name}: its run holds only wilds, and a real copy is needed.`,
    'line-off': ({ line, length }, name) => `${name}: a run of ${length} on line ${line}, but line ${line} is off.`,
    'short-line': ({ line, length, needs }, name) =>
      `${name}: ${length} on line ${line}, and it takes ${needs} to pay.`,
    'off-lines': ({ length }, name) => `${name}: on the first ${length} reels, but it wins no active line.`,
    'few-scatters': ({ count, needs }, name) => `${name}: ${count} on the screen, and it takes ${needs} as a scatter.`,
    'no-expansion': ({ reels, needs }, name) =>
      `${name}: on ${reels} ${plural('en', reels, 'reel', 'reels')} only, and it takes ${needs} to expand.`,
  },
  {
    'no-start': (_, name) => `${name} : rien sur le rouleau 1, donc aucune série ne commence.`,
    'short-run': ({ length, needs }, name) =>
      `${name} : la série s’arrête avant le rouleau ${length + 1}, or il faut ${needs} rouleaux pour gagner.`,
    'wilds-only': (_, name) => `${name} : sa série ne compte que des Wilds, or il faut un vrai exemplaire.`,
    'line-off': ({ line, length }, name) =>
      `${name} : série de ${length} sur la ligne ${line}, mais cette ligne est inactive.`,
    'short-line': ({ line, length, needs }, name) =>
      `${name} : ${length} sur la ligne ${line}, or il en faut ${needs} pour gagner.`,
    'off-lines': ({ length }, name) =>
      `${name} : sur les ${length} premiers rouleaux, mais sans gagner de ligne active.`,
    'few-scatters': ({ count, needs }, name) => `${name} : ${count} à l’écran, or le Scatter en demande ${needs}.`,
    'no-expansion': ({ reels, needs }, name) =>
      `${name} : sur ${reels} ${plural('fr', reels, 'rouleau', 'rouleaux')} seulement, or l’expansion en demande ${needs}.`,
  },
);

export function describeMiss(miss: Miss, name: string, lang: Lang): string {
  return (SENTENCES[lang][miss.kind] as (miss: Miss, name: string) => string)(miss, name);
}
