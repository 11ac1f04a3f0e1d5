import type { JSX, TargetedKeyboardEvent } from 'preact';
import { useState } from 'preact/hooks';
import type { Screen } from '../../src/engine/files.ts';
import { type Cell, heightsOf, isSameCell } from '../../src/figures/screen-edits.ts';
import { type Crossing, trace } from '../../src/figures/trace.ts';
import { WIDGETS } from '../../src/figures/widget-messages.ts';
import { BLANK } from '../../src/formats/notation.ts';
import { GridCell } from './GridCell.tsx';
import { type GridPath, PathOverlay } from './PathOverlay.tsx';
import { type AppearanceOf, spokenName } from './appearance.ts';
import { useLang, useVeiled } from './hooks/figure-context.ts';
import { cellOf, useStroke } from './hooks/use-stroke.ts';
import './grid.css';

/** For each reel, rows from 1. */
type Rows = readonly (readonly number[])[];

/** What is drawn on a grid besides its symbols. The grid is handed all of it and works out nothing. */
export interface GridMarks {
  /** The cells under discussion. */
  lit?: Rows;
  /** Every cell that is part of a win. */
  winning?: Rows;
  /** Later reels are dimmed. */
  runLength?: number;
  pointedReel?: number;
  /** Joins each lit cell to every lit cell of the next reel. */
  web?: boolean;
  paths?: readonly GridPath[];
  /** Paths that are part of the question, such as the lines in play. They stay while results are hidden. */
  guides?: readonly GridPath[];
  /** A symbol shown faintly in the lit cells that are blank. */
  ghost?: string;
  /** Text on a cell, by reel and row from 0. `heat` runs from 0 to 1. */
  notes?: readonly (readonly ({ text: string; spoken: string; heat: number } | undefined)[])[];
}

interface Props extends GridMarks {
  screen: Screen;
  appearanceOf: AppearanceOf;
  label?: string;
  /** Draws whole strips: they hang from the top, and their cells are stops. */
  isStrips?: boolean;
  /** Makes the grid an input. Called with every cell of the stroke so far. */
  onStroke?: (cells: Cell[]) => void;
  /** The stroke draws a line, and so gives one cell of each reel that it crosses. */
  isTraced?: boolean;
}

const MOVES: Record<string, [reels: number, rows: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
};

function clampCell({ reel, row }: Cell, heights: readonly number[]): Cell {
  const onScreen = Math.max(1, Math.min(reel, heights.length));
  return { reel: onScreen, row: Math.max(1, Math.min(row, heights[onScreen - 1]!)) };
}

function distinctCells(crossings: readonly Crossing[]): Cell[] {
  return crossings
    .filter((cell, index) => crossings.findIndex((other) => isSameCell(cell, other)) === index)
    .map(({ reel, row }) => ({ reel, row }));
}

export function Grid({ screen, appearanceOf, label, isStrips, onStroke, isTraced, ...given }: Props): JSX.Element {
  const marks: GridMarks = useVeiled() ? { guides: given.guides } : given;
  const say = WIDGETS[useLang()];
  const heights = heightsOf(screen);
  const tallest = Math.max(...heights);
  const [lastFocused, setLastFocused] = useState<Cell>({ reel: 1, row: 1 });
  const tabStop = clampCell(lastFocused, heights);
  const strokeHandlers = useStroke((crossings) => onStroke?.(isTraced ? trace(crossings) : distinctCells(crossings)));

  function onKeyDown(event: TargetedKeyboardEvent<HTMLDivElement>): void {
    const [move, from] = [MOVES[event.key], cellOf(event.target)];
    if (!move || !from || event.altKey || event.metaKey) return;
    event.preventDefault();
    const { reel, row } = clampCell({ reel: from.reel + move[0], row: from.row + move[1] }, heights);
    event.currentTarget.querySelector<HTMLElement>(`[data-reel="${reel}"][data-row="${row}"]`)?.focus();
  }

  const onFocusIn = ({ target }: FocusEvent): void => setLastFocused(cellOf(target) ?? lastFocused);

  function drawCell(id: string, reel: number, row: number): JSX.Element {
    const isLit = marks.lit?.[reel - 1]?.includes(row) ?? false;
    const isWinning = marks.winning?.[reel - 1]?.includes(row) ?? false;
    const isGhost = isLit && id === BLANK && marks.ghost !== undefined;
    const note = marks.notes?.[reel - 1]?.[row - 1];
    const part = isWinning ? say.inWin : isLit && (isStrips ? say.inWindow : say.inRun);
    const place = (isStrips ? say.stop : say.cell)(reel, row, spokenName(appearanceOf(id)));
    return (
      <GridCell
        key={reel}
        reel={reel}
        row={row}
        indent={isStrips ? 0 : tallest - heights[reel - 1]!}
        label={[place, part, note?.spoken].filter(Boolean).join(', ')}
        appearance={isGhost ? appearanceOf(marks.ghost!) : id === BLANK ? undefined : appearanceOf(id)}
        isGhost={isGhost}
        mark={isLit ? 'lit' : isWinning ? 'winning' : reel > (marks.runLength ?? Infinity) ? 'dim' : undefined}
        isPointed={isLit && reel === marks.pointedReel}
        note={note}
        tabIndex={onStroke && (isSameCell(tabStop, { reel, row }) ? 0 : -1)}
      />
    );
  }

  return (
    <div class="board" style={{ '--reels': screen.length, '--rows': tallest }}>
      <div class="reel-numbers" aria-hidden="true">
        {screen.map((_, reel) => (
          <span key={reel}>{reel + 1}</span>
        ))}
      </div>
      <div class="board-face">
        <div
          class="grid"
          role={onStroke ? 'grid' : 'table'}
          aria-label={label ?? say.screen}
          {...(onStroke && { ...strokeHandlers, onKeyDown, onFocusIn })}
        >
          {Array.from({ length: tallest }, (_, row) => (
            <div key={row} role="row">
              {screen.map((ids, reel) => row < ids.length && drawCell(ids[row]!, reel + 1, row + 1))}
            </div>
          ))}
        </div>
        <PathOverlay
          heights={heights}
          web={marks.web ? marks.lit : undefined}
          paths={[...(marks.guides ?? []), ...(marks.paths ?? [])]}
        />
      </div>
    </div>
  );
}
