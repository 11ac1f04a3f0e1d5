import type { Choice } from '../explain/lab-rule.ts';
import type { Source } from '../figures/calculator.ts';
import { BLANK, readNotation } from '../formats/notation.ts';
import { type FieldId, RULE_FIELDS } from '../rulebook/lab.ts';
import { MODES } from '../rulebook/scoring.ts';
import { LAB_RULES } from './messages/rules.ts';
import { withoutGaps } from './symbol-edits.ts';

export type ChoiceId = FieldId | 'mode';

const MODE: Choice = {
  options: MODES,
  sentence: { en: LAB_RULES.en.modeSentence, fr: LAB_RULES.fr.modeSentence },
  example: (mode) => ({ screen: 'fish fish | fish . | fish fish', game: { mode, lines: [[1, 1, 1]] } }),
};

export function choiceOf(id: ChoiceId): Choice {
  return id === 'mode' ? MODE : RULE_FIELDS[id].choice!;
}

/** One tiny screen under one setting of a choice. The evaluator says what it pays. */
export function exampleOf(id: ChoiceId, option: string | boolean): Source {
  const { screen: notation, game, round } = choiceOf(id).example(option as never);
  const screen = readNotation(notation);
  const heights = screen.map(({ length }) => length);
  const symbols = [
    { id: 'fish', pays: withoutGaps({ 3: 1 }, heights.length) },
    ...(game?.symbols ?? []),
    { id: BLANK },
  ];
  return {
    game: { format: 1, name: '', mode: 'ways', heights, ...game, symbols },
    round: { screens: [screen], ...round },
  };
}
