import { type AmountInput, readAmount } from '../engine/amount.ts';
import type { GameFile, Label, SymbolFile } from '../engine/files.ts';
import { refuse } from '../engine/problem.ts';
import { isPicture } from '../games/symbol-names.ts';
import { type Change, aimedAt, lossless, patched, pathsOf, unlessEmpty, upTo } from './document.ts';
import { fit, idsOf, isOrdinary } from './fit.ts';
import { editGame, moved } from './reel-edits.ts';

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

export function patchSymbol(index: number, patch: Partial<SymbolFile>): Change {
  return aimedAt(
    pathsOf(`game.symbols.${index}`, patch),
    editSymbol(index, () => patch),
  );
}

export function patchWild(index: number, patch: NonNullable<SymbolFile['wild']>): Change {
  return aimedAt(
    pathsOf(`game.symbols.${index}.wild`, patch),
    editSymbol(index, ({ wild }) => ({ wild: patched(wild!, patch) })),
  );
}

export function setRole(index: number, role: 'wild' | 'scatter', isOn: boolean): Change {
  return editSymbol(index, (symbol) => ({ [role]: isOn ? (symbol[role] ?? {}) : undefined }));
}

export function moveSymbol(from: number, to: number): Change {
  return lossless(editGame(({ symbols }) => ({ symbols: moved(symbols, from, to) })));
}

/** A file lists every length from the shortest that pays; an empty cell after it is a rate of 0. */
export function withoutGaps(pays: Rates, reels: number): Rates {
  const paying = Object.keys(pays).filter((length) => readAmount(pays[length]!).gt(0));
  const needed = paying.length > 0 ? upTo(reels, Math.min(...paying.map(Number))) : [];
  return { ...Object.fromEntries(needed.map((length) => [length, 0])), ...pays };
}

/** Sets some rates of a symbol. An undefined rate is an emptied cell. */
export function setRates(index: number, rates: Partial<Rates>): Change {
  const change = editSymbol(index, ({ pays = {} }, { heights }) => {
    const next = patched(pays, rates);
    const wasFilled = (length: string): boolean => !(length in rates) && next[length] === 0;
    // Zeros that only filled gaps go when the rate before them does.
    const typed = Object.fromEntries(Object.entries(next).filter(([length]) => !wasFilled(length)));
    return { pays: unlessEmpty(withoutGaps(typed, heights.length)) };
  });
  return aimedAt([`game.symbols.${index}.pays`], change);
}

export function setScatterEntry(index: number, table: 'pays' | 'freeSpins', count: number, text?: string): Change {
  const value = table === 'freeSpins' && text !== undefined ? Number(text) : text;
  const change = editSymbol(index, ({ scatter = {} }) => ({
    scatter: patched(scatter, { [table]: unlessEmpty(patched<Rates>(scatter[table] ?? {}, { [count]: value })) }),
  }));
  return aimedAt([`game.symbols.${index}.scatter.${table}.${count}`], change);
}

/** Its rates by length of run become its pays by count. Zeros that only filled gaps would hide the entry below them. */
export function moveRatesToScatter(index: number): Change {
  const change = editSymbol(index, ({ pays = {}, scatter }) => ({
    pays: undefined,
    scatter: { ...scatter, pays: Object.fromEntries(Object.entries(pays).filter(([, rate]) => rate !== 0)) },
  }));
  return aimedAt([`game.symbols.${index}.pays`], change);
}

/** Several changes as one. */
export function together(changes: readonly Change[]): Change {
  return aimedAt(
    changes.flatMap(({ aims = [] }) => aims),
    (document) => changes.reduce((last, change) => patched(last, change(last)), document),
  );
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

/** A picture that came from the old id stays, unless the new id has one of its own. */
function withId(symbol: SymbolFile, id: string): SymbolFile {
  const [old, own] = [symbol.id.toLowerCase(), id.toLowerCase()];
  const picture = symbol['x-picture'] ?? (isPicture(old) && !isPicture(own) ? old : undefined);
  return patched(symbol, { id, 'x-picture': picture === own ? undefined : picture });
}

export function renameSymbol(index: number, to: string): Change {
  return lossless(({ game, round }) => {
    const symbol = game.symbols[index]!;
    if (to !== symbol.id && idsOf(game).includes(to)) refuse({ code: 'duplicate-symbol', id: to }, ['symbols', index]);
    const rename = (id: string): string => (id === symbol.id ? to : id);
    return {
      game: withMentions({ ...game, symbols: game.symbols.with(index, withId(symbol, to)) }, symbol.id, to),
      round: patched(round, {
        screens: round.screens.map((screen) => screen.map((cells) => cells.map(rename))),
        special: round.special && rename(round.special),
      }),
    };
  });
}

export function withoutSymbol(game: GameFile, id: string): GameFile {
  return withMentions({ ...game, symbols: game.symbols.filter((symbol) => symbol.id !== id) }, id, undefined);
}

/** Its stops leave the strips, and its cells are emptied. */
export function removeSymbol(index: number): Change {
  return ({ game, round }) => fit(withoutSymbol(game, game.symbols[index]!.id), round);
}

/** A label or notes with the text of one language replaced. The other languages stay. */
export function withText(label: Label | undefined, lang: string, text: string): Label | undefined {
  return typeof label === 'object' ? unlessEmpty(patched(label, { [lang]: text || undefined })) : text || undefined;
}
