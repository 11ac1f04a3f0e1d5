import type { ComponentChildren, JSX } from 'preact';
import type { Question } from '../../src/practice/question.ts';
import { Rates, Sources } from './Givens.tsx';

interface Props {
  question: Question;
  board: ComponentChildren;
  children: ComponentChildren;
}

/** What the question shows, beside its answer. */
export function Sides({ question, board, children }: Props): JSX.Element {
  return (
    <div class="frame-body">
      <div class="stack">
        {board}
        <Rates question={question} />
        <Sources question={question} />
      </div>
      <div class="stack">{children}</div>
    </div>
  );
}
