import type { ComponentChildren, JSX } from 'preact';
import './table.css';

interface Props {
  caption: string;
  /** The first one heads the row headings. */
  headings: readonly ComponentChildren[];
  children: ComponentChildren;
}

/** A table of figures in a box that scrolls, by keyboard too, so that the page never does. */
export function Table({ caption, headings, children }: Props): JSX.Element {
  return (
    <div class="table-box" role="group" aria-label={caption} tabIndex={0}>
      <table>
        <caption>{caption}</caption>
        <thead>
          <tr>
            {headings.map((heading, column) => (
              <th key={column} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}
