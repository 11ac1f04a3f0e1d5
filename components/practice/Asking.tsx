import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { WILD } from '../../src/explainers/wilds/wilds.ts';
import { type Cell, fill } from '../../src/figures/screen-edits.ts';
import { PRACTICE } from '../../src/practice/messages/page.ts';
import type { Question } from '../../src/practice/question.ts';
import type { Answer, Solution } from '../../src/practice/solution.ts';
import { writeCell, writeLines } from '../../src/practice/solve-choices.ts';
import { type Unread, readTyped } from '../../src/practice/typed.ts';
import { useLang } from '../widgets/hooks/figure-context.ts';
import { Board, LineSketch } from './Givens.tsx';
import { Sides } from './Sides.tsx';

interface Props {
  question: Question;
  solution: Solution;
  onAnswer(given: Answer): void;
}

/** A question before its answer. Nothing of the solution reaches the page but its unit. */
export function Asking({ question, solution, onAnswer }: Props): JSX.Element {
  const lang = useLang();
  const say = PRACTICE[lang];
  const id = useId();
  const [typed, setTyped] = useState('');
  const [cell, setCell] = useState<Cell>();
  const [lines, setLines] = useState<number[]>([]);
  const [unread, setUnread] = useState<Unread>();

  function submit(event: Event): void {
    event.preventDefault();
    const chosen = cell ? writeCell(cell) : writeLines(lines);
    const reading = solution.figure ? readTyped(typed, solution, lang) : { answer: chosen };
    if ('unread' in reading) setUnread(reading.unread);
    else if (reading.answer === '') setUnread('empty');
    else onAnswer(reading.answer);
  }

  const board = 'screen' in question && (
    <Board
      question={question}
      {...(question.task === 'lines' && { paths: lines.map((line) => ({ rows: question.lines[line - 1]! })) })}
      {...(question.task === 'wild' && {
        screen: fill(question.screen, cell ? [cell] : [], WILD),
        onStroke: (cells) => setCell(cells.at(-1)),
      })}
    />
  );

  return (
    <Sides question={question} board={board}>
      <form class="stack" onSubmit={submit} onInput={() => setUnread(undefined)}>
        {solution.figure && (
          <div class="field">
            <label for={id}>{say.answerIn[solution.figure.unit]}</label>
            <input
              id={id}
              class="text-input"
              autocomplete="off"
              inputMode={solution.figure.unit === 'percent' ? 'text' : 'decimal'}
              maxLength={80}
              value={typed}
              aria-invalid={unread !== undefined}
              aria-describedby={`${id}-error`}
              onInput={({ currentTarget }) => setTyped(currentTarget.value)}
            />
          </div>
        )}
        {question.task === 'wild' && <p>{say.pickCell}</p>}
        {question.task === 'lines' && (
          <div class="field" role="group" aria-labelledby={id}>
            <span id={id}>{say.pickLines}</span>
            <div class="options">
              {question.lines.map((rows, index) => (
                <label key={index} class="option">
                  <input
                    type="checkbox"
                    onChange={({ currentTarget: { checked } }) =>
                      setLines(checked ? [...lines, index + 1] : lines.filter((line) => line !== index + 1))
                    }
                  />
                  <LineSketch rows={rows} line={index + 1} />
                </label>
              ))}
            </div>
          </div>
        )}
        <p class="error" id={`${id}-error`} role="alert">
          {unread && !cell && say.unread[unread]}
        </p>
        <div class="options">
          <button class="button main-button">{say.check}</button>
          <button type="button" class="button" onClick={() => onAnswer('')}>
            {say.skip}
          </button>
        </div>
      </form>
    </Sides>
  );
}
