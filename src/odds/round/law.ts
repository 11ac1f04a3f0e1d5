/** Pays in units, rising, each with its chance. */
export interface PayLaw {
  pays: Float64Array;
  chances: Float64Array;
}

/**
 * The pay of a round, after the cap: a part that is counted, and a share of rounds that follow the `rest`.
 * Plain data, from which `figures.ts` reads any figure at once.
 */
export interface RoundLaw {
  counted: PayLaw;
  share: number;
  rest: PayLaw;
  /** Where the rest was sampled: how many rounds, and the same rounds in independent batches. */
  sample?: { size: number; batches: PayLaw[] };
  /** The last pay of a computed rest stands for any from there up. Infinity if it does not. */
  reach: number;
  unitsPerBet: number;
  /** In units; Infinity without one. */
  cap: number;
  /** In total bets, where it can be computed. */
  meanBeforeCap?: number;
}

export type Rest = Pick<RoundLaw, 'rest' | 'reach' | 'sample'>;

export const NO_PAYS: PayLaw = { pays: new Float64Array(), chances: new Float64Array() };

/** Adds up the weights of equal pays, and divides them by `total`. */
export function toLaw(weighted: Iterable<readonly [pay: number, weight: number]>, total: number): PayLaw {
  const weights = new Map<number, number>();
  for (const [pay, weight] of weighted) weights.set(pay, (weights.get(pay) ?? 0) + weight);
  const pays = Float64Array.from(weights.keys()).sort();
  return { pays, chances: pays.map((pay) => weights.get(pay)! / total) };
}

export function meanOver({ pays, chances }: PayLaw, valueOf: (pay: number) => number): number {
  return pays.reduce((mean, pay, at) => mean + valueOf(pay) * chances[at]!, 0);
}

/** Both parts as one. */
export function wholeLaw({ counted, share, rest }: Pick<RoundLaw, 'counted' | 'share' | 'rest'>): PayLaw {
  const entries = ({ pays, chances }: PayLaw, scale: number): [number, number][] =>
    Array.from(pays, (pay, at) => [pay, scale * chances[at]!]);
  return counted.pays.length === 0 ? rest : toLaw([...entries(counted, 1), ...entries(rest, share)], 1);
}

/** Pays below this many units are counted in a table, which is several times quicker than a map. */
const TABLED = 2 ** 18;

/** Counts sampled pays. */
export class PayTally {
  private readonly low = new Uint32Array(TABLED);
  private readonly high = new Map<number, number>();
  private size = 0;

  add(pay: number): void {
    this.size++;
    if (pay < TABLED) this.low[pay]!++;
    else this.high.set(pay, (this.high.get(pay) ?? 0) + 1);
  }

  get law(): PayLaw {
    const { low, high, size } = this;
    const seen = [...high.keys()];
    low.forEach((count, pay) => count > 0 && seen.push(pay));
    const pays = Float64Array.from(seen).sort();
    return { pays, chances: pays.map((pay) => (high.get(pay) ?? low[pay]!) / size) };
  }
}
