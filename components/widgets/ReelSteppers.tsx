import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Cause } from '../../src/engine/problem.ts';
import { WIDGETS } from '../../src/figures/widget-messages.ts';
import { Spinner } from './Spinner.tsx';
import { useLang } from './hooks/figure-context.ts';
import { useErrors } from './hooks/use-errors.ts';
import './grid.css';

interface Props {
  label: string;
  values: readonly number[];
  /** Written over each number, where they stand for something other than reels. */
  headings?: readonly string[];
  min: number;
  /** One for all, or one per reel. */
  max: number | readonly number[];
  /** The height of the grid above, so that both come out the same width. */
  rows?: number;
  /** `reel` is from 1. */
  onChange(reel: number, value: number): Cause | undefined | void;
}

/** One whole number under each reel. */
export function ReelSteppers({ label, values, headings, min, max, rows, onChange }: Props): JSX.Element {
  const say = WIDGETS[useLang()];
  const errorId = useId();
  const [errors, report] = useErrors();
  return (
    <div class="by-reel" style={{ '--reels': values.length, '--rows': rows }}>
      <p class="reel-steppers-label">{label}</p>
      <div class="reel-steppers">
        {values.map((value, index) => (
          <div key={index}>
            {headings && <span aria-hidden="true">{headings[index]}</span>}
            <Spinner
              label={headings ? `${label}, ${headings[index]}` : say.onReel(label, index + 1)}
              value={value}
              min={min}
              max={typeof max === 'number' ? max : max[index]!}
              onChange={(next) => onChange(index + 1, next)}
              errorId={errorId}
              onError={(error) =>
                report(
                  index,
                  error && (headings ? say.namedError(headings[index]!, error) : say.reelError(index + 1, error)),
                )
              }
            />
          </div>
        ))}
      </div>
      <p class="error" id={errorId} role="alert">
        {errors}
      </p>
    </div>
  );
}
