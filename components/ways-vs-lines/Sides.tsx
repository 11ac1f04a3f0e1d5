import type { ComponentChildren, JSX } from 'preact';
import { MODES, type Mode } from '../../src/explainers/ways-vs-lines/comparison.ts';
import './sides.css';

interface Props {
  titles?: Record<Mode, string>;
  /** Puts one under the other where the figure is narrow. */
  mayStack?: boolean;
  children(mode: Mode): ComponentChildren;
}

/** Ways on the left and lines on the right, as everywhere in the lesson. */
export function Sides({ titles, mayStack, children }: Props): JSX.Element {
  return (
    <div class="sides" data-may-stack={mayStack}>
      {MODES.map((mode) => (
        <div key={mode} class="stack" data-side={mode} {...(titles && { role: 'group', 'aria-label': titles[mode] })}>
          {titles && <p class="side-title">{titles[mode]}</p>}
          {children(mode)}
        </div>
      ))}
    </div>
  );
}
