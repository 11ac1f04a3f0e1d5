import type { RuleInPar } from '../../explain/par-rule.ts';
import { bilingual } from '../../i18n/language.ts';

const WORDS = bilingual(
  { name: 'Lines, by their rows from the top', line: 'Line' },
  { name: 'Lignes, par rangées depuis le haut', line: 'Ligne' },
);

export const linesInPar: RuleInPar = ({ mode, lines }, lang, reels) =>
  mode === 'lines'
    ? {
        name: WORDS[lang].name,
        rows: [[WORDS[lang].line, ...reels], ...lines.map((rows, line) => [line + 1, ...rows])],
      }
    : undefined;
