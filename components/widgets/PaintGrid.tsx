import type { JSX } from 'preact';
import { paint } from '../../src/calculators/screen-edits.ts';
import type { Screen } from '../../src/engine/files.ts';
import { useBrush } from '../hooks/use-brush.ts';
import { Grid, type GridMarks } from './Grid.tsx';
import { Palette } from './Palette.tsx';
import type { Looks } from './looks.ts';

interface Props {
  screen: Screen;
  looks: Looks;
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
  looks,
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
      <Palette ids={brushes} looks={looks} value={brush} onChange={pick} />
      <Grid
        screen={screen}
        looks={looks}
        label={label}
        isStrips={isStrips}
        {...marks}
        onStroke={(stroke) => onChange(paint(screen, stroke, brush))}
      />
    </>
  );
}
