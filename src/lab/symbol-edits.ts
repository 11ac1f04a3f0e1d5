import { type AmountInput, readAmount } from '../engine/amount.ts';
import type { GameFile, Label, SymbolFile } from '../engine/files.ts';
import { refuse } from '../engine/problem.ts';
import { type Change, patched, unlessEmpty, upTo } from './document.ts';
import { fit, idsOf, isOrdinary } from './fit.ts';
import { editGame } from './reel-edits.ts';

// Symbols are named by their position, from 0, which a change of id leaves alone.

type Rates = Record<string, AmountInput>;

export function editSymbol(index: number, edit: (symbol: SymbolFile, game: GameFile) => Partial<SymbolFile>): Change {
  return editGame((game) => {
    const old = game.symbols[index]!;
    const symbol = patched(old, edit(old, game));
    // Only an ordinary symbol can be the special one.
    const losesWeight = isOrdinary(old) && !isOrdinary(symbol);
    return { symbols: game.symbols.with(index, losesWeight ? patched(symbol, { specialWeight: undefined }) : symbol) };
  });
}

/** A file lists every length from the shortest that pays; an empty cell after it is a rate of 0. */
export function withoutGaps(pays: Rates, reels: number): Rates {
  const paying = Object.keys(pays).filter((length) => readAmount(pays[length]!).gt(0));
  const needed = paying.length > 0 ? upTo(reels, Math.min(...paying.map(Number))) : [];
  return { ...Object.fromEntries(needed.map((length) => [length, 0])), ...pays };
}

/** Sets some rates of a symbol. An undefined rate is an emptied cell. */
export function setRates(index: number, rates: Partial<Rates>): Change {
  return editSymbol(index, ({ pays = {} }, { heights }) => {
    const next = patched(pays, rates);
    const wasFilled = (length: string): boolean => !(length in rates) && next[length] === 0;
    // Zeros that only filled gaps go when the rate before them does.
    const typed = Object.fromEntries(Object.entries(next).filter(([length]) => !wasFilled(length)));
    return { pays: unlessEmpty(withoutGaps(typed, heights.length)) };
  });
}

export function setScatterEntry(index: number, table: 'pays' | 'freeSpins', count: number, text?: string): Change {
  const value = table === 'freeSpins' && text !== undefined ? Number(text) : text;
  return editSymbol(index, ({ scatter = {} }) => ({
    scatter: patched(scatter, { [table]: unlessEmpty(patched<Rates>(scatter[table] ?? {}, { [count]: value })) }),
  }));
}

/** Several changes as one. */
export function together(changes: readonly Change[]): Change {
  return (document) => changes.reduce((last, change) => patched(last, change(last)), document);
}

/** The first of `wanted` that is free, or else a numbered one. */
export function addSymbol(wanted: readonly string[]): Change {
  return editGame((game) => {
    const ids = idsOf(game);
    const id = [...wanted, ...upTo(ids.length + 1).map((number) => `s${number}`)].find((one) => !ids.includes(one))!;
    return { symbols: [...game.symbols, { id }] };
  });
}

/** Every mention of an id outside its own symbol, replaced by `to` or removed. */
function withMentions(game: GameFile, id: string, to: string | undefined): GameFile {
  const replace = (ids: readonly string[]): string[] => ids.flatMap((one) => (one === id ? (to ?? []) : one));
  const { strips, standing } = game;
  const standings = Object.entries(standing ?? {}).flatMap(([path, kind]) => {
    const [top, symbol, ...rest] = path.split('.');
    if (top !== 'symbols' || symbol !== id) return [[path, kind]];
    return to === undefined ? [] : [[[top, to, ...rest].join('.'), kind]];
  });
  return patched(game, {
    symbols: game.symbols.map((symbol) =>
      symbol.wild?.except ? { ...symbol, wild: { ...symbol.wild, except: replace(symbol.wild.except) } } : symbol,
    ),
    strips: strips && patched(strips, { base: strips.base.map(replace), free: strips.free?.map(replace) }),
    standing: standing && Object.fromEntries(standings),
  });
}

export function renameSymbol(index: number, to: string): Change {
  return ({ game, round }) => {
    const symbol = game.symbols[index]!;
    if (to !== symbol.id && idsOf(game).includes(to)) refuse({ code: 'duplicate-symbol', id: to }, ['symbols', index]);
    const rename = (id: string): string => (id === symbol.id ? to : id);
    return {
      game: withMentions({ ...game, symbols: game.symbols.with(index, { ...symbol, id: to }) }, symbol.id, to),
      round: patched(round, {
        screens: round.screens.map((screen) => screen.map((cells) => cells.map(rename))),
        special: round.special && rename(round.special),
      }),
    };
  };
}

export function withoutSymbol(game: GameFile, id: string): GameFile {
  return withMentions({ ...game, symbols: game.symbols.filter((symbol) => symbol.id !== id) }, id, undefined);
}

/** Its stops leave the strips, and its cells are filled with something that does not win. */
export function removeSymbol(index: number): Change {
  return ({ game, round }) => fit(withoutSymbol(game, game.symbols[index]!.id), round);
}

/** A label or notes with the text of one language replaced. The other languages stay. */
export function withText(label: Label | undefined, lang: string, text: string): Label | undefined {
  return typeof label === 'object' ? unlessEmpty(patched(label, { [lang]: text || undefined })) : text || undefined;
}
