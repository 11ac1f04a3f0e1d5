// The rules at their plainest: every path is walked one by one. It must share no code with src/engine.
import Fraction from 'fraction.js';
import type { GameFile, RoundFile, Rules, Screen, SymbolFile } from '../../../src/engine/files.ts';

export interface ReferenceWin {
  kind: 'ways' | 'line' | 'scatter' | 'expansion';
  symbol: string;
  /** Total bets. */
  pay: Fraction;
  length?: number;
  ways?: number;
  line?: number;
  count?: number;
}

export interface SpinSetting {
  /** Over the game's own. `wildFactors` must be known wherever two factors can meet. */
  rules?: Partial<Rules>;
  activeLines?: number;
  /** Present in a free spin. */
  free?: { special?: string; stored?: number[] };
}

export const exact = (amount: number | string) => new Fraction(String(amount));
export const total = (wins: { pay: Fraction }[]) => wins.reduce((sum, { pay }) => sum.add(pay), exact(0));

const isOrdinary = (symbol: SymbolFile) => Boolean(symbol.pays) && !symbol.wild && !symbol.scatter;
const standsIn = (cell: SymbolFile, symbol: SymbolFile) =>
  Boolean(cell.wild) && isOrdinary(symbol) && !cell.wild!.except?.includes(symbol.id);

/** Every choice of one item from each list. */
export function everyPath<T>(lists: T[][]): T[][] {
  return lists.reduce<T[][]>((paths, list) => paths.flatMap((path) => list.map((item) => [...path, item])), [[]]);
}

function pathFactor(path: SymbolFile[], symbol: SymbolFile, rule: Rules['wildFactors'] | undefined) {
  const factors = path.filter((cell) => cell !== symbol).map((cell) => Number(cell.wild!.factor ?? 1));
  const raised = factors.filter((factor) => factor > 1);
  if (raised.length < 2) return raised[0] ?? 1;
  if (rule === 'sum') return raised.reduce((a, b) => a + b);
  if (rule === 'product') return raised.reduce((a, b) => a * b);
  if (rule === 'highest') return Math.max(...raised);
  throw new Error('Two factors meet, and no rule combines them');
}

/** What each symbol's run pays on these cells, in the paytable's own unit. */
function runsOn(game: GameFile, reels: SymbolFile[][], rules: Partial<Rules>) {
  return game.symbols.flatMap((symbol) => {
    const matches = reels.map((cells) => cells.filter((cell) => cell === symbol || standsIn(cell, symbol)));
    const gap = matches.findIndex((cells) => cells.length === 0);
    const length = gap < 0 ? reels.length : gap;
    const rate = symbol.pays?.[length];
    if (rate === undefined) return [];
    const paths = everyPath(matches.slice(0, length)).filter((path) => rules.wildsAlone || path.includes(symbol));
    const pay = total(paths.map((path) => ({ pay: exact(rate).mul(pathFactor(path, symbol, rules.wildFactors)) })));
    return { symbol: symbol.id, length, ways: paths.length, pay };
  });
}

function waysWins(game: GameFile, reels: SymbolFile[][], rules: Partial<Rules>): ReferenceWin[] {
  const coins = exact(game.coinsPerBet ?? 1);
  return runsOn(game, reels, rules).map((run) => ({ kind: 'ways', ...run, pay: run.pay.div(coins) }));
}

function lineWins(game: GameFile, reels: SymbolFile[][], rules: Partial<Rules>, active: number): ReferenceWin[] {
  return game.lines!.slice(0, active).flatMap((rows, index) => {
    const cells = rows.map((row, reel) => [reels[reel][row - 1]]);
    const runs = runsOn(game, cells, rules);
    const best = runs.toSorted((a, b) => b.pay.compare(a.pay) || b.length - a.length).slice(0, 1);
    return (rules.lineWins === 'all' ? runs : best).map(({ symbol, length, pay }) => ({
      kind: 'line' as const,
      line: index + 1,
      symbol,
      length,
      pay: pay.div(active),
    }));
  });
}

function entryFor<T>(entries: Record<string, T> = {}, count: number): T | 0 {
  for (let key = count; key > 0; key--) if (key in entries) return entries[key];
  return 0;
}

function expand(game: GameFile, reels: SymbolFile[][], rules: Partial<Rules>, id: string, stored: number[]) {
  const special = game.symbols.find((symbol) => symbol.id === id)!;
  const joins = (cell: SymbolFile) => cell === special || (rules.wildsExpand && standsIn(cell, special));
  const holding = [...reels.keys()].filter((reel) => reels[reel].some(joins));
  const rate = special.pays![holding.length] ?? 0;
  if (exact(rate).equals(0) || !reels.flat().includes(special)) return { wins: [], stored };

  const win: ReferenceWin = { kind: 'expansion', symbol: id, length: holding.length, pay: exact(rate) };
  if (game.mode === 'ways') {
    const { growsTo } = game.freeSpins!.expansion!;
    const grown = game.heights.map((height, reel) => (growsTo ? Math.min(growsTo, height + stored[reel]) : height));
    win.ways = holding.reduce((ways, reel) => ways * grown[reel], 1);
    win.pay = win.pay.div(exact(game.coinsPerBet ?? 1)).mul(win.ways);
  }
  return { wins: [win], stored: stored.map((copies, reel) => copies + Number(holding.includes(reel))) };
}

/** One screen: its wins, its pay in total bets, the free spins it awards before any limit, and the stores after it. */
export function referenceSpin(game: GameFile, screen: Screen, setting: SpinSetting = {}) {
  const { activeLines = game.lines?.length ?? 0, free } = setting;
  const rules = { ...game.rules, ...setting.rules };
  const reels = screen.map((ids) => ids.map((id) => game.symbols.find((symbol) => symbol.id === id)!));
  const found = game.mode === 'ways' ? waysWins(game, reels, rules) : lineWins(game, reels, rules, activeLines);

  let awarded = 0;
  for (const { id, scatter } of game.symbols.filter((symbol) => symbol.scatter)) {
    const count = screen.flat().filter((cell) => cell === id).length;
    found.push({ kind: 'scatter', symbol: id, count, pay: exact(entryFor(scatter!.pays, count)) });
    awarded += entryFor(scatter!.freeSpins, count);
  }

  let stored = free?.stored ?? game.heights.map(() => 0);
  if (free && game.freeSpins?.expansion) {
    const expansion = expand(game, reels, rules, free.special!, stored);
    found.push(...expansion.wins);
    stored = expansion.stored;
  }
  const factor = exact(free ? (game.freeSpins?.factor ?? 1) : 1);
  const wins = found.filter(({ pay }) => pay.gt(0)).map((win) => ({ ...win, pay: win.pay.mul(factor) }));
  return { wins, pay: total(wins), awarded, stored };
}

/** A whole round. It stops, without complaint, at the first screen that has no spin left. */
export function referenceRound(game: GameFile, round: RoundFile) {
  const { rules, special, start } = round;
  const activeLines = round.activeLines ?? game.lines?.length;
  const spins = [];
  let pay = exact(start?.pay ?? 0);
  let left = start?.freeSpinsLeft ?? 0;
  let given = left;
  let stored = start?.stored;
  const isCapped = () => game.cap !== undefined && pay.gte(exact(game.cap));

  for (const screen of round.screens) {
    const isFree = Boolean(start) || spins.length > 0;
    if (isFree && left-- === 0) break;
    const spin = referenceSpin(game, screen, { rules, activeLines, free: isFree ? { special, stored } : undefined });
    const awarded = Math.max(0, Math.min(spin.awarded, (game.freeSpins?.limit ?? Infinity) - given));
    given += awarded;
    pay = pay.add(spin.pay);
    left = isCapped() ? 0 : left + awarded;
    stored = spin.stored;
    spins.push({
      wins: spin.wins,
      pay: spin.pay,
      freeSpinsLeft: left,
      ...(game.freeSpins?.expansion?.growsTo && { stored }),
    });
    if (isCapped()) break;
  }

  const capped = isCapped();
  if (capped) pay = exact(game.cap!);
  const bet = round.lineBet === undefined ? exact(round.bet ?? 1) : exact(round.lineBet).mul(activeLines!);
  const cost = bet.mul(exact(round.bought ? game.buyCost! : 1));
  return { spins, pay, capped, cost, won: pay.mul(bet), net: pay.mul(bet).sub(cost) };
}
