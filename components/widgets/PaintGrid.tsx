import type { JSX } from 'preact';
import type { Screen } from '../../src/engine/files.ts';
import { paint } from '../../src/figures/screen-edits.ts';
import { Grid, type GridMarks } from './Grid.tsx';
import { Palette } from './Palette.tsx';
import type { AppearanceOf } from './appearance.ts';
import { useBrush } from './hooks/use-brush.ts';

interface Props {
  screen: Screen;
  appearanceOf: AppearanceOf;
  brushes: readonly string[];
  /** In hand until the reader picks another. Default: the first. */
  firstBrush?: string;
  marks: GridMarks;
  label?: string;
  isStrips?: boolean;
  onChange(screen: Screen): void;
}

/** A palette and the grid that it paints. */
export function PaintGrid({
  screen,
  appearanceOf,
  brushes,
  firstBrush,
  marks,
  label,
  isStrips,
  onChange,
}: Props): JSX.Element {
  const [brush, pick] = useBrush(brushes, firstBrush);
  return (
    <>
      <Palette ids={brushes} appearanceOf={appearanceOf} value={brush} onChange={pick} />
      <Grid
        screen={screen}
        appearanceOf={appearanceOf}
        label={label}
        isStrips={isStrips}
        {...marks}
        onStroke={(stroke) => onChange(paint(screen, stroke, brush))}
      />
    </>
  );
}
