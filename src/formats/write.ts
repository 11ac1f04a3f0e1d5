import stringify from 'json-stringify-pretty-compact';
import type { GameFile, RoundFile } from '../engine/files.ts';

/** Whatever fits on a line stays on one, so that a screen or a paytable reads as one. Tabs keep long strips small. */
export function writeJson(value: unknown, indent = '\t'): string {
  return stringify(value, { indent, maxLength: 120 });
}

export function writeGame(game: GameFile): string {
  return `${writeJson(game)}\n`;
}

export function writeRound(round: RoundFile): string {
  return `${writeJson({ format: 1, ...round })}\n`;
}
