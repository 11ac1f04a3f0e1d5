import { type Amount, type AmountInput, ZERO, readAmount, readNonNegative } from './amount.ts';
import type { GameFile, SymbolFile } from './files.ts';
import { LIMITS } from './limits.ts';
import { nearest } from './nearest.ts';
import { type Path, refuse } from './problem.ts';

export interface Wild {
  factor: number;
  /** Numbered from 1. */
  reels: readonly number[];
  except: readonly string[];
}

export interface Scatter {
  pays: ReadonlyMap<number, Amount>;
  freeSpins: ReadonlyMap<number, number>;
}

export interface GameSymbol {
  id: string;
  /** Run length → rate. */
  pays?: ReadonlyMap<number, Amount>;
  wild?: Wild;
  scatter?: Scatter;
  specialWeight: Amount;
}

export function isOrdinary(symbol: GameSymbol): boolean {
  return symbol.pays !== undefined && !symbol.wild && !symbol.scatter;
}

export function standsFor(candidate: GameSymbol, symbol: GameSymbol): boolean {
  return candidate.wild !== undefined && isOrdinary(symbol) && !candidate.wild.except.includes(symbol.id);
}

/** The position of `id` among `ids`, or a refusal that suggests what was meant. */
export function findId(ids: readonly string[], id: string, path: Path): number {
  const index = ids.indexOf(id);
  return index >= 0 ? index : refuse({ code: 'unknown-symbol', id, suggestion: nearest(id, ids) }, path);
}

function readRates(rates: Record<string, AmountInput>, path: Path): Map<number, Amount> {
  return new Map(Object.entries(rates).map(([key, rate]) => [Number(key), readNonNegative(rate, [...path, key])]));
}

function readPays(rates: Record<string, AmountInput>, reels: number, path: Path): Map<number, Amount> {
  const pays = readRates(rates, path);
  for (const length of pays.keys()) {
    if (length > reels) refuse({ code: 'length-past-reels', length, reels }, path);
  }
  const shortest = Math.min(...[...pays].filter(([, rate]) => rate.gt(0)).map(([length]) => length));
  for (let length = shortest; length <= reels; length++) {
    if (!pays.has(length)) refuse({ code: 'missing-length', length, reels }, path);
  }
  return pays;
}

function readWild(wild: NonNullable<SymbolFile['wild']>, ids: readonly string[], reels: number, path: Path): Wild {
  const factor = readAmount(wild.factor ?? 1, [...path, 'factor']);
  if (factor.d !== 1n || factor.lt(1) || factor.gt(LIMITS.whole)) {
    refuse({ code: 'not-whole', min: 1, max: LIMITS.whole }, [...path, 'factor']);
  }
  for (const reel of wild.reels ?? []) {
    if (reel > reels) refuse({ code: 'reel-off-screen', reel, reels }, [...path, 'reels']);
  }
  for (const id of wild.except ?? []) findId(ids, id, [...path, 'except']);
  return {
    factor: Number(factor.n),
    reels: wild.reels ?? Array.from({ length: reels }, (_, reel) => reel + 1),
    except: wild.except ?? [],
  };
}

function readScatter(scatter: NonNullable<SymbolFile['scatter']>, path: Path): Scatter {
  return {
    pays: readRates(scatter.pays ?? {}, [...path, 'pays']),
    freeSpins: new Map(Object.entries(scatter.freeSpins ?? {}).map(([count, spins]) => [Number(count), spins])),
  };
}

export function readSymbols(files: readonly SymbolFile[], reels: number): GameSymbol[] {
  const ids = files.map(({ id }) => id);
  return files.map(({ id, pays, wild, scatter, specialWeight }, index) => {
    const at = (field: string): Path => ['symbols', index, field];
    if (ids.indexOf(id) < index) refuse({ code: 'duplicate-symbol', id }, at('id'));
    return {
      id,
      pays: pays && readPays(pays, reels, at('pays')),
      wild: wild && readWild(wild, ids, reels, at('wild')),
      scatter: scatter && readScatter(scatter, at('scatter')),
      specialWeight: specialWeight === undefined ? ZERO : readNonNegative(specialWeight, at('specialWeight')),
    };
  });
}

export function awardsFreeSpins({ symbols }: GameFile): boolean {
  return symbols.some(({ scatter }) => Object.values(scatter?.freeSpins ?? {}).some((spins) => spins > 0));
}
