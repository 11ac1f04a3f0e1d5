import { toGame } from '../rulebook/scoring.ts';

const MOST_ANSWERS = 16;

/** Keeps a pure function's latest answers, by the JSON of its argument. */
export function remembered<Input, Answer>(work: (input: Input) => Answer): (input: Input) => Answer {
  const answers = new Map<string, Answer>();
  return (input) => {
    const key = JSON.stringify(input);
    const answer = answers.get(key) ?? work(input);
    answers.delete(key);
    answers.set(key, answer);
    if (answers.size > MOST_ANSWERS) answers.delete(answers.keys().next().value!);
    return answer;
  };
}

/** Most edits change the screen and not the game, which then need not be checked and compiled again. */
export const rememberedGame = remembered(toGame);
