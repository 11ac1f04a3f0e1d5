import type { ComponentChildren, JSX } from 'preact';
import { answerWords } from '../../src/practice/messages/answers.ts';
import { LESSONS } from '../../src/practice/messages/mistakes.ts';
import { PRACTICE } from '../../src/practice/messages/page.ts';
import { questionWords } from '../../src/practice/messages/questions.ts';
import type { Exercise } from '../../src/practice/question.ts';
import { type Answer, type Solution, isMistake, judge } from '../../src/practice/solution.ts';
import { useLang } from '../widgets/hooks/figure-context.ts';
import { Asking } from './Asking.tsx';
import { Lesson } from './Lesson.tsx';
import { Working } from './Working.tsx';
import { useArrival } from './use-arrival.ts';

interface Props {
  exercise: Exercise;
  solution: Solution;
  /** `Question 2 of 8`. */
  place: string;
  given?: Answer;
  /** What the reader's last action brought up. */
  arrival?: 'question' | 'verdict';
  onAnswer(given: Answer): void;
  onward: ComponentChildren;
}

function Verdict({ exercise, solution, given = '', arrival }: Props): JSX.Element {
  const lang = useLang();
  const say = PRACTICE[lang];
  const verdict = judge(solution, given);
  const [right, yours] = [solution.right, [given]].map((answers) => answerWords(exercise, solution, answers, lang));
  const isMissed = verdict !== 'right' && verdict !== 'skipped';
  return (
    <div class="verdict stack" data-verdict={verdict} {...useArrival<HTMLDivElement>(arrival === 'verdict')}>
      <div>
        <p class="verdict-line">
          {verdict === 'right' ? say.right(yours!) : say[isMissed ? 'wrong' : 'skipped'](right!)}
        </p>
        {verdict === 'right' && solution.right.length > 1 && <p>{say.alsoRight(right!)}</p>}
        {isMissed && <p>{say.yours(yours!)}</p>}
      </div>
      {isMistake(verdict) ? (
        <Lesson cause={verdict} lead={say.matches} />
      ) : (
        verdict !== 'right' && <Lesson cause={exercise.kind} />
      )}
    </div>
  );
}

/** One question: answer first, then the working. */
export function ExerciseCard(props: Props): JSX.Element {
  const { exercise, solution, place, onAnswer, onward } = props;
  const lang = useLang();
  const { given, asked } = questionWords(exercise, lang);
  return (
    <>
      <div class="question-words" {...useArrival<HTMLDivElement>(props.arrival === 'question')}>
        <h2 class="note">
          {place} · {LESSONS[lang][exercise.kind][0]}
        </h2>
        <p>
          {given} <strong>{asked}</strong>
        </p>
      </div>
      {props.given === undefined ? (
        <Asking question={exercise} solution={solution} onAnswer={onAnswer} />
      ) : (
        <Working question={exercise} solution={solution} verdict={<Verdict {...props} />} onward={onward} />
      )}
    </>
  );
}
