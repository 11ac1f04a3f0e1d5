import type { Cause, Problem } from '../../engine/problem.ts';
import { type Lang, bilingual } from '../language.ts';
import { en } from './en.ts';
import { fr } from './fr.ts';
import { describePlace } from './place.ts';
import { sentenceFor } from './sentences.ts';

const SENTENCES = bilingual(en, fr);
const COLON = bilingual(': ', ' : ');

/** The cause and the mend, for a message that stands beside its field. */
export function describeCause(cause: Cause, lang: Lang): string {
  return sentenceFor(SENTENCES[lang], cause);
}

/** The place, the cause and the mend. */
export function describeProblem(problem: Problem, lang: Lang = 'en', nameField?: (field: string) => string): string {
  return [describePlace(problem, lang, nameField), describeCause(problem, lang)].filter(Boolean).join(COLON[lang]);
}
