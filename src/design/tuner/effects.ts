import { sumBy } from 'es-toolkit/math';
import type { Random } from '../../odds/random.ts';
import { RATES, type Rate } from '../brief.ts';
import type { Draft, Lane } from './draft.ts';
import type { Reading } from './gauge.ts';
import { type Goal, UNITS } from './goals.ts';
import { type Locks, type Move, openIds, stackOf, withMoves } from './moves.ts';

/** By lane and symbol: the share of itself by which each rate grows with one more stop of that symbol. */
export type Effects = Map<Lane, Map<string, Partial<Record<Rate, number>>>>;

export interface Survey {
  draft: Draft;
  reading: Reading;
  locks: Locks;
  random: Random;
  /** Tries a symbol on all of a set's reels at once: fewer readings, and a change that stands out from their noise. */
  isPooled: boolean;
  /** Undefined for strips that the odds refuse. */
  measure(draft: Draft, set: Lane['set']): Promise<Reading | undefined>;
}

function probesOf({ draft, locks, isPooled }: Survey): { id: string; lanes: Lane[] }[] {
  const probes = new Map<string, { id: string; lanes: Lane[] }>();
  for (const lane of draft.keys()) {
    for (const id of openIds(lane, locks)) {
      const key = [lane.set, isPooled || lane.reel, id].join();
      probes.set(key, { id, lanes: [...(probes.get(key)?.lanes ?? []), lane] });
    }
  }
  return [...probes.values()];
}

/** Adds a stack of each symbol to each lane, or failing that takes one away, and sees what it does. */
export async function surveyEffects(survey: Survey): Promise<Effects> {
  const { draft, reading, random } = survey;
  const effects: Effects = new Map([...draft.keys()].map((lane) => [lane, new Map()]));
  for (const { id, lanes } of probesOf(survey)) {
    for (const side of ['add', 'remove'] as const) {
      const moves = lanes.map((lane) => ({ lane, [side]: id }));
      const tried = withMoves(draft, moves, random);
      const after = tried && (await survey.measure(tried, lanes[0]!.set));
      if (!after) continue;
      for (const lane of lanes) {
        const [stops, stopsAfter] = [draft.get(lane)!.length, tried.get(lane)!.length];
        const perStop = (rate: Rate): number => {
          const growth = (after[rate]?.value ?? NaN) / (reading[rate]?.value ?? NaN);
          return ((growth ** (1 / lanes.length) - 1) * stopsAfter) / stops / (stopsAfter - stops);
        };
        const known = RATES.map((rate) => [rate, perStop(rate)] as const).filter(([, share]) => Number.isFinite(share));
        effects.get(lane)!.set(id, Object.fromEntries(known));
      }
      break;
    }
  }
  return effects;
}

/** A move with what it should do to each goal's error, and its price in edits. */
export interface Option {
  move: Move;
  shift: number[];
  cost: number;
}

/** Between equals, a replacement is better: it keeps the strip's length. */
const COST_OF_RESIZING = 0.25;

export function optionsOf(moves: readonly Move[], draft: Draft, effects: Effects, goals: readonly Goal[]): Option[] {
  return moves.flatMap((move) => {
    const { lane, remove, add } = move;
    const [lost, gained] = [remove, add].map((id) => (id === undefined ? {} : effects.get(lane)?.get(id)));
    if (!lost || !gained) return [];
    const [taken, put, stops] = [stackOf(lane, remove), stackOf(lane, add), draft.get(lane)!.length];
    const shift = goals.map(({ rate }) => {
      const share = (((gained[rate] ?? 0) * put - (lost[rate] ?? 0) * taken) * stops) / (stops + put - taken);
      return Math.log1p(Math.max(share, -0.9)) / UNITS[rate];
    });
    return { move, shift, cost: Math.max(taken, put) + (taken === put ? 0 : COST_OF_RESIZING) };
  });
}

/** Shares out, among the symbols that some options moved, whatever their effects failed to foresee. */
export function learn(
  effects: Effects,
  options: readonly Option[],
  goals: readonly Goal[],
  shift: readonly number[],
): void {
  const touched = options.flatMap(({ move: { lane, add, remove } }) =>
    [add, remove].flatMap((id) =>
      id === undefined ? [] : { effect: effects.get(lane)!.get(id)!, stops: (id === add ? 1 : -1) * stackOf(lane, id) },
    ),
  );
  goals.forEach(({ rate }, goal) => {
    const surprise = (shift[goal]! - sumBy(options, (option) => option.shift[goal]!)) * UNITS[rate];
    for (const { effect, stops } of touched) effect[rate] = (effect[rate] ?? 0) + surprise / touched.length / stops;
  });
}
