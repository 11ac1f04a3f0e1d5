import { Glyph } from './Glyph.tsx';
import type { Appearance } from './appearance.ts';
import { useChanges } from './hooks/use-changes.ts';
import { memo } from './memo.ts';

interface Props {
  reel: number;
  row: number;
  /** In half rows, so that a short reel can be centred. */
  indent: number;
  label: string;
  /** None for a blank. */
  appearance?: Appearance;
  /** The look is only supposed here, and is drawn faintly. */
  isGhost: boolean;
  mark?: 'lit' | 'winning' | 'dim';
  isPointed: boolean;
  note?: { text: string; heat: number };
  /** Only the cells of an editable grid have one. */
  tabIndex?: 0 | -1;
}

export const GridCell = memo(
  ({ reel, row, indent, label, appearance, isGhost, mark, isPointed, note, tabIndex }: Props) => {
    const isInput = tabIndex !== undefined;
    const changes = useChanges(appearance && `${appearance.name} ${isGhost}`);
    const Tag = isInput ? 'button' : 'span';
    return (
      <div
        role={isInput ? 'gridcell' : 'cell'}
        aria-colindex={reel}
        style={{ gridArea: `${2 * row - 1 + indent} / ${reel} / span 2`, '--row': row }}
      >
        <Tag
          class="cell"
          {...(isInput ? { type: 'button', tabIndex } : { role: 'img' })}
          aria-label={label}
          data-reel={reel}
          data-row={row}
          data-landed={changes > 0 ? '' : undefined}
          data-mark={mark}
          data-pointed={isPointed ? '' : undefined}
          data-noted={note && ''}
          data-face={isGhost ? 'ghost' : appearance ? undefined : 'blank'}
          style={note && { '--heat': note.heat }}
        >
          {appearance && <Glyph key={changes} appearance={appearance} />}
          {note && <span class="cell-note">{note.text}</span>}
        </Tag>
      </div>
    );
  },
);
