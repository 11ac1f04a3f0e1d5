/**
 * Hears of each win as it is scored, when an explanation is wanted. Symbols and lines are zero-based
 * positions; `units` is the pay before the free-spin factor, and may be 0.
 */
export interface Recorder {
  ways(symbol: number, length: number, units: number): void;
  line(line: number, symbol: number, length: number, units: number): void;
  scatter(symbol: number, count: number, units: number): void;
  /** `reels` is a mask; `paths` is the ways, or the active lines. */
  expansion(symbol: number, reels: number, paths: number, units: number): void;
}
