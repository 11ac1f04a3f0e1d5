import type { Budget } from '../../solver/budget.ts';
import type { Reel } from '../../solver/reels.ts';
import type { PathGroup } from '../runs/odds.ts';
import { MISS, type PathMachine, type PathState, unitsOf } from '../runs/path-machine.ts';

// The square of a sum over ways is a sum over pairs of ways, so two are followed at a time.

/** What a way that has already paid meets on a reel: one thing, whatever the window. */
const PAST = MISS + 1;

/** Undefined once it has paid. */
type Way = PathState | undefined;

/** At `[one way's cell][the other's]`: the stops that offer both, each as many times as it has such pairs. */
function pairsOn({ counts }: Reel, reel: number, one: PathGroup, other: PathGroup): Map<number, Map<number, number>> {
  const pairs = new Map<number, Map<number, number>>();
  counts.forEach((stops, window) => {
    const others = [PAST, ...other.cellsIn(reel, window)];
    for (const cell of [PAST, ...one.cellsIn(reel, window)]) {
      const row = pairs.get(cell) ?? pairs.set(cell, new Map()).get(cell)!;
      for (const second of others) row.set(second, (row.get(second) ?? 0) + stops);
    }
  });
  return pairs;
}

function totalProducts(
  machine: PathMachine,
  one: PathGroup,
  other: PathGroup,
  reels: readonly Reel[],
  budget: Budget,
): number {
  /** A way's pay multiplies its pair's weight as it ends. */
  function advance(way: Way, cell: number): { times: number; next: Way } {
    if (!way || cell === PAST) return { times: Number(!way && cell === PAST), next: undefined };
    const { wins, next } = machine.step(way, cell, budget);
    return { times: next ? 1 : unitsOf(wins), next };
  }

  let reached = new Map<Way, Map<Way, number>>([
    [machine.start(one.running), new Map([[machine.start(other.running), 1]])],
  ]);
  reels.forEach((reel, index) => {
    const pairs = pairsOn(reel, index, one, other);
    const after: typeof reached = new Map();
    budget.spend(4 * reel.counts.length);
    for (const [way, partners] of reached) {
      for (const [cell, secondCells] of pairs) {
        const first = advance(way, cell);
        if (first.times === 0) continue;
        const row = after.get(first.next) ?? after.set(first.next, new Map()).get(first.next)!;
        budget.spend(partners.size * secondCells.size);
        for (const [partner, weight] of partners) {
          for (const [secondCell, stops] of secondCells) {
            const { times, next } = advance(partner, secondCell);
            if (times > 0) row.set(next, (row.get(next) ?? 0) + weight * stops * first.times * times);
          }
        }
      }
    }
    reached = after;
  });
  return reached.get(undefined)?.get(undefined) ?? 0;
}

/** `symbols` has each symbol's ways. */
export function totalSquares(
  machine: PathMachine,
  symbols: readonly PathGroup[],
  reels: readonly Reel[],
  budget: Budget,
): number {
  return symbols
    .flatMap((one, at) =>
      symbols.slice(at).map((other) => (one === other ? 1 : 2) * totalProducts(machine, one, other, reels, budget)),
    )
    .reduce((total, more) => total + more, 0);
}
