import type { JSX } from 'preact';
import { type Equation, type Term, tokensOf } from '../../src/explain/formula.ts';
import { WORKING, termWords } from '../../src/explain/messages.ts';
import { Value } from './Value.tsx';
import { useLang, useVeiled } from './hooks/figure-context.ts';
import './formula.css';

interface Props {
  of: Equation;
  /** The name of the result among the calculator's figures. */
  name?: string;
  /** Hears which reel's factor the pointer is on. */
  onPoint?: (reel?: number) => void;
}

/** One step of a working, with what each number counts written under it. */
export function Formula({ of, name, onPoint }: Props): JSX.Element {
  const lang = useLang();
  const isVeiled = useVeiled();

  function drawTerm(term: Term, key: number): JSX.Element {
    const isResult = term === of.right;
    const pointing = term.reel &&
      onPoint && { onPointerEnter: () => onPoint(term.reel), onPointerLeave: () => onPoint() };
    return (
      <span
        key={key}
        class="term"
        data-result={isResult ? '' : undefined}
        data-count={term.reel && term.value.d === 1n ? '' : undefined}
        data-points={pointing ? '' : undefined}
        {...pointing}
      >
        {isResult && isVeiled ? '?' : <Value of={term} name={isResult ? name : undefined} bare />}{' '}
        <small>{term.reel ? WORKING[lang].reel(term.reel) : termWords(term, lang)}</small>
      </span>
    );
  }

  return (
    <p class="formula">
      {tokensOf(of.left).map((token, index) =>
        typeof token === 'string' ? <span key={index}> {token} </span> : drawTerm(token, index),
      )}
      <span class="formula-result">
        <span> = </span>
        {drawTerm(of.right, 0)}
      </span>
    </p>
  );
}

/** The steps of a working, one under another. */
export function Formulas({ of, onPoint }: { of: readonly Equation[] } & Pick<Props, 'onPoint'>): JSX.Element {
  return (
    <>
      {of.map((equation, step) => (
        <Formula key={step} of={equation} onPoint={onPoint} />
      ))}
    </>
  );
}
