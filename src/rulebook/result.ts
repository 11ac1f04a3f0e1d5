import type { Spin } from '../engine/play.ts';
import type { Win } from '../engine/wins.ts';

// What rules add to a result, besides each kind of win's own fields.

export interface SpinExtras {
  stored?: number[];
  steps?: number;
}

export interface WinExtras {
  from?: 'left' | 'right';
  step?: number;
}

export function spinExtras({ stored, steps }: Spin): SpinExtras {
  return { ...(stored && { stored }), ...(steps && { steps }) };
}

export function winExtras(win: Win, { steps }: Spin): WinExtras {
  return { ...('from' in win && { from: win.from }), ...(steps && { step: win.step }) };
}
