// The public library. Whatever is exported here keeps working in every later release.
export type { AmountInput } from './engine/amount.ts';
export type { GameFile, RoundFile, Rules, Screen, SymbolFile } from './engine/files.ts';
export type { Problem, Result } from './engine/problem.ts';
export { checkGame, parseGame, writeGame } from './formats/game.ts';
export { parseScreen, writeScreen } from './formats/notation.ts';
export type { RoundResult, SpinResult, UndeterminedResult, WinResult } from './formats/result.ts';
export { parseRound, writeRound } from './formats/round.ts';
export { describeProblem } from './i18n/problems/index.ts';
export { type GambleOptions, type GambleRung, builtInGame, evaluate, gamble } from './library.ts';
export type { OddsResult } from './formats/odds.ts';
export { describeOddsProblem } from './i18n/odds.ts';
export { odds, simulate } from './odds-library.ts';
export type { OddsProblem } from './odds/reasons.ts';
export type { SimulationOptions } from './odds/simulation/plan.ts';
export type { Simulation } from './odds/simulation/summary.ts';
