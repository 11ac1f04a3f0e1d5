import type { Source } from '../calculators/calculator.ts';
import { type Amount, ZERO, ratio, readAmount, writeAmount } from '../engine/amount.ts';
import type { GameFile, Rules } from '../engine/files.ts';
import { overrideRules } from '../engine/game.ts';
import type { GameSymbol } from '../engine/symbols.ts';
import { readStake } from '../rules/lines/stake.ts';
import { idsOf } from './fit.ts';
import { scoringGame } from './play.ts';
import { beginningOf } from './round-edits.ts';
import { isSame } from './same.ts';

export type Topic =
  | keyof Rules
  | ('mode' | 'heights' | 'line' | 'coinsPerBet' | 'freeFactor' | 'limit' | 'expansion' | 'growsTo' | 'cap' | 'buyCost')
  | (
      | 'symbol'
      | 'order'
      | 'rate'
      | 'wild'
      | 'factor'
      | 'wildReels'
      | 'except'
      | 'scatterPay'
      | 'scatterSpins'
      | 'weight'
    )
  | ('bet' | 'activeLines' | 'beginning' | 'special' | 'spinsLeft' | 'stored' | 'paySoFar' | 'screens' | 'cells')
  | ('base' | 'free' | 'baseOrder' | 'freeOrder');

export type Setting =
  { amount: string } | { word: string | boolean } | { numbers: readonly number[] } | { ids: readonly string[] };

export interface Place {
  topic: Topic;
  symbol?: string;
  /** The line, length, count or reel concerned; for cells, the screen and the reel. All from 1. */
  at?: number[];
}

/** A side is missing where that side has no such setting. */
export interface Difference extends Place {
  a?: Setting;
  b?: Setting;
}

type Fact = [Place, Setting | undefined];

const amount = (value?: Amount | number): Setting | undefined =>
  value === undefined ? undefined : { amount: writeAmount(typeof value === 'number' ? ratio(value) : value) };

const named = (settings: Partial<Record<Topic, Setting>>, symbol?: string): Fact[] =>
  Object.entries(settings).map(([topic, setting]) => [{ topic: topic as Topic, symbol }, setting]);

function symbolFacts({ id, pays, wild, scatter, specialWeight }: GameSymbol, reels: number): Fact[] {
  const table = (topic: Topic, entries: ReadonlyMap<number, Amount | number> = new Map()): Fact[] =>
    [...entries].map(([count, value]) => [{ topic, symbol: id, at: [count] }, amount(value)]);
  const settings = {
    wild: { word: wild !== undefined },
    factor: amount(wild?.factor),
    wildReels: wild && wild.reels.length < reels ? { numbers: wild.reels } : undefined,
    except: wild?.except.length ? { ids: wild.except } : undefined,
    weight: specialWeight.equals(ZERO) ? undefined : amount(specialWeight),
  };
  return [
    ...table('rate', pays),
    ...named(settings, id),
    ...table('scatterPay', scatter?.pays),
    ...table('scatterSpins', scatter?.freeSpins),
  ];
}

/** Everything that can change a figure, with defaults filled in. `shared` is the ids that both sides have. */
function factsOf({ game: file, round }: Source, shared: readonly string[], screens: number): Fact[] {
  const game = scoringGame(file);
  const { freeSpins, heights } = game;
  const { start } = round;
  const stake = readStake(game, round);
  const rules = Object.entries(overrideRules(game.rules, round.rules));
  return [
    ...named({ mode: { word: game.mode }, heights: { numbers: heights }, coinsPerBet: amount(game.coinsPerBet) }),
    ...game.lines.map((numbers, line): Fact => [{ topic: 'line', at: [line + 1] }, { numbers }]),
    ...game.symbols.flatMap((symbol) =>
      shared.includes(symbol.id) ? symbolFacts(symbol, heights.length) : named({ symbol: { word: true } }, symbol.id),
    ),
    ...named({
      order: { ids: game.ids.filter((id) => shared.includes(id)) },
      ...Object.fromEntries(rules.map(([rule, word]) => [rule, { word }])),
      freeFactor: amount(freeSpins.factor),
      limit: amount(freeSpins.limit),
      expansion: { word: game.expansion !== undefined },
      growsTo: amount(game.expansion?.growsTo),
      cap: amount(game.cap),
      buyCost: amount(game.buyCost),
      bet: amount(stake.bet),
      activeLines: amount(stake.activeLines || undefined),
      beginning: { word: beginningOf(round) },
      special: round.special === undefined ? undefined : { ids: [round.special] },
      spinsLeft: amount(start?.freeSpinsLeft),
      stored: start && game.expansion?.growsTo ? { numbers: start.stored ?? heights.map(() => 0) } : undefined,
      paySoFar: amount(start && readAmount(start.pay ?? 0)),
      screens: amount(round.screens.length),
    }),
    ...round.screens
      .slice(0, screens)
      .flatMap((screen, index) =>
        screen.map((ids, reel): Fact => [{ topic: 'cells', at: [index + 1, reel + 1] }, { ids }]),
      ),
  ];
}

function countIds(strip: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const id of strip) counts.set(id, (counts.get(id) ?? 0) + 1);
  return counts;
}

/** By the copies of each symbol on each reel, which is how a designer thinks of a strip. */
function stripDifferences(a: GameFile, b: GameFile, set: 'base' | 'free'): Difference[] {
  if (!a.strips?.[set] && !b.strips?.[set]) return [];
  const [before, after] = [a, b].map(({ strips }) => strips?.[set] ?? strips?.base);
  if (!before || !after) return [{ topic: set, a: { word: Boolean(before) }, b: { word: Boolean(after) } }];
  return after.slice(0, before.length).flatMap((strip, reel): Difference[] => {
    if (isSame(strip, before[reel])) return [];
    const [was, now] = [countIds(before[reel]!), countIds(strip)];
    const at = [reel + 1];
    const changed = [...new Set([...was.keys(), ...now.keys()])].filter((id) => was.get(id) !== now.get(id));
    if (changed.length === 0) return [{ topic: `${set}Order`, at }];
    return changed.map((symbol) => ({
      topic: set,
      symbol,
      at,
      a: amount(was.get(symbol) ?? 0),
      b: amount(now.get(symbol) ?? 0),
    }));
  });
}

/** What was changed from A to B, leaving out names and notes. */
export function differences(a: Source, b: Source): Difference[] {
  const shared = idsOf(a.game).filter((id) => idsOf(b.game).includes(id));
  const screens = Math.min(a.round.screens.length, b.round.screens.length);
  const found = new Map<string, Difference>();
  for (const [side, source] of [['b', b] as const, ['a', a] as const]) {
    for (const [place, setting] of factsOf(source, shared, screens)) {
      const key = JSON.stringify(place);
      found.set(key, { ...place, ...found.get(key), [side]: setting });
    }
  }
  return [
    ...[...found.values()].filter((one) => !isSame(one.a, one.b)),
    ...stripDifferences(a.game, b.game, 'base'),
    ...stripDifferences(a.game, b.game, 'free'),
  ];
}
