// The rules that change how a screen lands or is scored, each as an edit of a random game.
import * as fc from 'fast-check';
import type { GameFile, Mode } from '../../../src/engine/files.ts';
import { type GameShape, asFile, between, games, isOrdinary, listOf, maybe, oneOf, paytables, upTo } from './games.ts';

const RUNS: Mode[] = ['ways', 'lines'];
const EVERY_MODE: Mode[] = [...RUNS, 'anywhere', 'cluster'];

const weights = (length: number) => listOf(oneOf(1, 1, 2, 0), length).filter((list) => list.some(Boolean));
const ladder = fc.array(oneOf(1, 2, 3, '1.5', '2/3'), { minLength: 1, maxLength: 3 });

function heightTable(tallest: number) {
  return fc
    .subarray(upTo(tallest - 1), { maxLength: Math.min(2, tallest - 1) })
    .map((lower) => [...lower, tallest])
    .chain((heights) =>
      weights(heights.length).map((list) => Object.fromEntries(heights.map((height, at) => [height, list[at]]))),
    );
}

const TWISTS: Record<string, { modes: Mode[]; fields(game: GameFile): fc.Arbitrary<object> }> = {
  heights: {
    modes: ['ways', 'anywhere'],
    fields: ({ heights, freeSpins }) =>
      fc.record({
        heightWeights: fc.tuple(...heights.map(heightTable)),
        freeSpins: fc.constant({ ...freeSpins, expansion: freeSpins?.expansion && {} }),
      }),
  },
  stops: {
    modes: EVERY_MODE,
    fields({ strips }) {
      const of = (set?: string[][]) =>
        set ? fc.tuple(...set.map(({ length }) => weights(length))) : fc.constant(undefined);
      return fc.record({ stopWeights: fc.record({ base: of(strips?.base), free: maybe(of(strips?.free)) }) });
    },
  },
  direction: { modes: RUNS, fields: ({ rules }) => fc.constant({ rules: { ...rules, direction: 'both' } }) },
  fills: {
    modes: RUNS,
    fields: ({ symbols }) =>
      fc.record({
        symbols: fc.tuple(
          ...symbols.map((symbol) =>
            oneOf(true, true, false).map((fills) => ({ ...symbol, wild: symbol.wild && { ...symbol.wild, fills } })),
          ),
        ),
      }),
  },
  groups: {
    modes: ['lines'],
    fields: ({ symbols, heights }) =>
      fc
        .tuple(
          fc.subarray(
            symbols.filter(isOrdinary).map(({ id }) => id),
            { minLength: 1 },
          ),
          paytables('lines', heights.length),
          between([0, symbols.length]),
        )
        .map(([group, pays, at]) => ({ symbols: symbols.toSpliced(at, 0, { id: 'any', group, pays }) })),
  },
  cascade: {
    modes: EVERY_MODE,
    fields: ({ symbols, freeSpins }) =>
      fc.record({
        cascade: fc.record({
          factors: maybe(ladder),
          freeFactors: maybe(ladder),
          scatters: oneOf(undefined, 'last', 'each', 'each'),
          limit: oneOf(1, 2, 3, 3, 4, 4, 5, undefined),
        }),
        symbols: fc.constant(
          symbols.map((symbol) => ({ ...symbol, wild: symbol.wild && { ...symbol.wild, fills: undefined } })),
        ),
        freeSpins: fc.constant({ ...freeSpins, expansion: undefined }),
      }),
  },
};

/** Those that the game's mode does not offer are left out. */
function twisted(shape: GameShape, mode: Mode, names: string[]): fc.Arbitrary<GameFile> {
  return names
    .filter((name) => TWISTS[name].modes.includes(mode))
    .reduce(
      (soFar, name) => soFar.chain((game) => TWISTS[name].fields(game).map((fields) => asFile({ ...game, ...fields }))),
      games({ ...shape, mode }),
    );
}

export type Family = (shape: GameShape) => fc.Arbitrary<GameFile>;

export const everyRule: Family = (shape) =>
  fc
    .tuple(oneOf(...EVERY_MODE), fc.noBias(fc.subarray(Object.keys(TWISTS))))
    .chain(([mode, names]) => twisted(shape, shape.mode ?? mode, names));

/** Each twist and each way of counting alone, and then any mix of them. */
export const FAMILIES: [name: string, Family][] = [
  ...Object.entries(TWISTS).map(([name, { modes }]): [string, Family] => [
    name,
    (shape) => oneOf(...modes).chain((mode) => twisted(shape, mode, [name])),
  ]),
  ['anywhere', (shape) => games({ ...shape, mode: 'anywhere' })],
  ['cluster', (shape) => games({ ...shape, mode: 'cluster' })],
  ['every rule', everyRule],
];
