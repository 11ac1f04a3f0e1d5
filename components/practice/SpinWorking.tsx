import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { partHeading, partTitle, reasonWords } from '../../src/practice/messages/answers.ts';
import { PRACTICE } from '../../src/practice/messages/page.ts';
import { gameOf } from '../../src/practice/question.ts';
import { winMarks } from '../../src/rulebook/working.ts';
import { Formula, Formulas } from '../widgets/Formula.tsx';
import { appearancesIn } from '../widgets/appearance.ts';
import { useLang } from '../widgets/hooks/figure-context.ts';
import { useSteps } from '../widgets/hooks/use-steps.ts';
import { Board } from './Givens.tsx';
import { Sides, type WorkingProps } from './Sides.tsx';

/** Every win with its working. One at a time is drawn, on the screen of its own step. */
export function SpinWorking({ question, solution, verdict, onward }: WorkingProps<'spin'>): JSX.Element {
  const lang = useLang();
  const parts = solution.parts!;
  const [shown, show] = useState(() =>
    Math.max(
      0,
      parts.findIndex(({ steps }) => steps.length > 0),
    ),
  );
  const [pointedReel, pointAt] = useState<number>();
  const { win } = parts[shown]!;
  const step = useSteps(solution.spin, question.screen, question.above, [win.step, () => {}]);
  const titleOf = (at: number): string =>
    partTitle(question, parts[at]!.win, appearancesIn(gameOf(question), lang)(parts[at]!.win.symbol).name, lang);

  // The buttons stay under the grid, so that a phone shows both.
  const board = (
    <>
      <Board question={question} screen={step.screen} {...step.marks} {...winMarks(win)} pointedReel={pointedReel} />
      {parts.length > 1 && (
        <div class="options win-picker" role="group" aria-label={PRACTICE[lang].eachWin}>
          {parts.map((_, at) => (
            <button key={at} type="button" class="button" aria-pressed={at === shown} onClick={() => show(at)}>
              {titleOf(at)}
            </button>
          ))}
        </div>
      )}
    </>
  );

  return (
    <Sides question={question} board={board}>
      {verdict}
      <p>{reasonWords(question, solution, lang)}</p>
      {parts.map((part, at) => (
        <div key={at} class="working">
          <p class="part-title">{partHeading(titleOf(at), question, part, lang)}</p>
          <Formulas of={part.steps} onPoint={at === shown ? pointAt : undefined} />
        </div>
      ))}
      {solution.steps.map((total) => (
        <div key="total" class="working">
          <p class="part-title">{PRACTICE[lang].inAll}</p>
          <Formula of={total} />
        </div>
      ))}
      {onward}
    </Sides>
  );
}
