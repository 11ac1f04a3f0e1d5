import type { GameFile } from '../../engine/files.ts';
import { WIDGETS } from '../../figures/widget-messages.ts';
import type { Lang } from '../../i18n/language.ts';
import { formatWhole } from '../../i18n/numbers.ts';
import { formatDecimal } from '../../odds/figure-messages.ts';
import { describeOddsProblem } from '../../odds/messages.ts';
import type { Odds } from '../../odds/odds.ts';
import type { Simulation } from '../../odds/simulation/summary.ts';
import { MODES_IN_PAR } from '../../rulebook/lab.ts';
import type { NamedTable, TableCell } from '../../sheets/write.ts';
import type { Figure } from '../../solver/figure.ts';
import { LAB_ODDS, describeBasis, reasonInLab } from '../messages/odds.ts';
import { LAB_PAR } from '../messages/par.ts';
import { LAB_SIMULATION } from '../messages/simulation.ts';
import type { Answers } from './jobs.ts';
import { amountCell, countTables, gameTable, modeTables, stripTables } from './par-game.ts';
import { type FigureRow, bandsOf, exactRows, fractionOf, intervalOf, sampledRows } from './rows.ts';

function cellOf(figure: Figure, scale: number, lang: Lang): TableCell {
  return figure.value === null ? LAB_ODDS[lang].unavailable : figure.value * scale;
}

/** A figure's name, value, unit and basis. */
function figureCells(row: FigureRow, kind: 'exact' | 'sampled', game: GameFile, lang: Lang): TableCell[] {
  const say = LAB_ODDS[lang];
  const { id, unit, scope, figure } = row as Required<FigureRow>;
  return [
    say.names[id],
    cellOf(figure, unit === 'percent' ? 100 : 1, lang),
    unit === 'percent' ? '%' : say.units[unit](2),
    figure.value === null ? reasonInLab(figure.reason, lang) : describeBasis(kind, scope, game, lang),
  ];
}

function figureHeadings(lang: Lang): string[] {
  const say = LAB_ODDS[lang];
  return [say.figure, say.value, LAB_PAR[lang].unit, say.basis];
}

function figuresTable(game: GameFile, odds: Odds, lang: Lang): NamedTable {
  const rows = exactRows(odds, odds).map((row) => [...figureCells(row, 'exact', game, lang), fractionOf(row.figure)]);
  return { name: LAB_PAR[lang].figures, rows: [[...figureHeadings(lang), LAB_PAR[lang].exactAmount], ...rows] };
}

function simulationTable(game: GameFile, simulation: Simulation, lang: Lang): NamedTable {
  const say = { ...LAB_PAR[lang], ...LAB_SIMULATION[lang] };
  const rows = sampledRows(simulation).map((row) => [
    ...figureCells(row, 'sampled', game, lang),
    ...(intervalOf(row.figure) ?? []).map((edge) => 100 * edge),
  ]);
  const sample = say.size(formatWhole(simulation.rounds, lang), simulation.seed);
  return { name: say.title, rows: [[...figureHeadings(lang), say.low, say.high], ...rows, [sample]] };
}

function paysTable(game: GameFile, odds: Odds | undefined, lang: Lang): NamedTable {
  const say = { ...LAB_ODDS[lang], ...LAB_PAR[lang] };
  const share = (id: string, length?: number): TableCell => {
    const part = odds?.contributions.find(
      (one) => one.symbol === id && (one.kind === 'run' ? one.length : undefined) === length,
    );
    return part ? cellOf(part.rtp, 100, lang) : odds ? 0 : say.unavailable;
  };
  const rows = game.symbols.flatMap(({ id, pays = {}, scatter }) => [
    ...Object.entries(pays).map(([length, rate]) => [
      id,
      say.runOf(Number(length)),
      amountCell(rate),
      MODES_IN_PAR[game.mode].rateUnit[lang],
      share(id, Number(length)),
    ]),
    ...Object.entries(scatter?.pays ?? {}).map(([count, rate]) => [
      id,
      say.count(count),
      amountCell(rate),
      say.units.bets(2),
    ]),
    ...(scatter?.pays ? [[id, say.anyCount, undefined, undefined, share(id)]] : []),
  ]);
  return { name: say.pays, rows: [[WIDGETS[lang].symbol, say.win, say.rate, say.unit, say.rtp], ...rows] };
}

function specialTables({ specials }: Odds, lang: Lang): NamedTable[] {
  if (specials.length === 0) return [];
  const say = LAB_ODDS[lang];
  const bonus = `${say.names.bonusPay} (${say.units.bets(2)})`;
  const rows = specials.map(({ symbol, chance, bonusPay, rtp }) => [
    symbol,
    cellOf(chance, 100, lang),
    cellOf(bonusPay, 1, lang),
    cellOf(rtp, 100, lang),
  ]);
  const headings = [WIDGETS[lang].symbol, `${say.chance} (%)`, bonus, `${say.ifAlways} (%)`];
  return [{ name: LAB_PAR[lang].specials, rows: [headings, ...rows] }];
}

function distributionTables({ distribution }: Odds, lang: Lang): NamedTable[] {
  const say = { ...LAB_ODDS[lang], ...LAB_PAR[lang] };
  if (distribution.value === null) {
    return [{ name: say.distribution, rows: [[say.pay], [reasonInLab(distribution.reason, lang)]] }];
  }
  const bands = bandsOf(distribution.value).map(({ from, under, chance, rtp }) => [
    say.band(formatDecimal(from, lang), formatDecimal(under, lang)),
    100 * chance,
    100 * rtp,
  ]);
  const pays = distribution.value.map(({ value, screens, chance }) => [value, amountCell(screens), 100 * chance]);
  return [
    { name: say.bands, rows: [[say.pay, `${say.ofSpins} (%)`, say.rtp], ...bands] },
    { name: say.distribution, rows: [[say.pay, say.screens, `${say.ofSpins} (%)`], ...pays] },
  ];
}

/** A PAR sheet, the same for the printer and for spreadsheets. The first row of each table holds its headings. */
export function parTables(
  game: GameFile,
  answer: Answers['odds'],
  simulation: Simulation | undefined,
  lang: Lang,
): NamedTable[] {
  const say = LAB_ODDS[lang];
  const odds = answer.ok ? answer.value : undefined;
  return [
    gameTable(game, odds?.cycle, lang),
    answer.ok
      ? figuresTable(game, answer.value, lang)
      : { name: LAB_PAR[lang].figures, rows: [[say.exactTitle], [describeOddsProblem(answer.problem, lang)]] },
    ...(simulation ? [simulationTable(game, simulation, lang)] : []),
    paysTable(game, odds, lang),
    ...(odds ? specialTables(odds, lang) : []),
    ...countTables(game, lang),
    ...modeTables(game, lang),
    ...(odds ? distributionTables(odds, lang) : []),
    ...stripTables(game, lang),
  ];
}

/** For a format with a single sheet: each table under its name, with an empty row after it. */
export function stacked(tables: readonly NamedTable[]): TableCell[][] {
  return tables.flatMap(({ name, rows }) => [[name], ...rows, []]);
}
