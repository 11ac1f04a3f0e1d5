import type { JSX } from 'preact';
import { WIDGETS } from '../../../src/figures/widget-messages.ts';
import { capitalised } from '../../../src/i18n/language.ts';
import { LAB_ODDS, describeBasis } from '../../../src/lab/messages/odds.ts';
import type { Returns } from '../../../src/odds/returns.ts';
import type { Contribution } from '../../../src/rulebook/odds.ts';
import type { Figure } from '../../../src/solver/figure.ts';
import { Table } from '../../widgets/Table.tsx';
import { Section } from '../Section.tsx';
import { useLab } from '../lab-context.ts';
import { FigureValue } from './FigureValue.tsx';
import { SymbolHeading } from './SymbolHeading.tsx';

/** Scatters come after the longest run. */
const columnOf = (part: Contribution): number => (part.kind === 'run' ? part.length : Infinity);

function totalOf(parts: readonly Contribution[]): Figure {
  const figures = parts.map(({ rtp }) => rtp);
  return figures.find(({ value }) => value === null) ?? { value: figures.reduce((sum, { value }) => sum + value!, 0) };
}

/** The RTP by symbol, as bars, and by length of run beside them. */
export function Contributions({ returns }: { returns: Returns }): JSX.Element {
  const { game, lang } = useLab();
  const say = LAB_ODDS[lang];
  const { contributions, bonus, freeRtp } = returns;
  const columns = [...new Set(contributions.map(columnOf))].sort((a, b) => a - b);
  const symbols = [...new Set(contributions.map(({ symbol }) => symbol))].map((id) => {
    const parts = contributions.filter(({ symbol }) => symbol === id);
    return { id, parts, total: totalOf(parts) };
  });
  const longest = Math.max(freeRtp.value ?? 0, ...symbols.map(({ total }) => total.value ?? 0)) || 1;
  const drawTotal = (total: Figure): JSX.Element => (
    <td class="odds-share">
      <span class="odds-bar" style={{ '--share': (total.value ?? 0) / longest }} />
      <FigureValue of={total} />
    </td>
  );

  return (
    <Section title={say.contributions} hint={bonus && say.contributionsHint}>
      <Table
        caption={capitalised(describeBasis('exact', 'round', game, lang))}
        headings={[
          WIDGETS[lang].symbol,
          say.names.rtp,
          ...columns.map((column) => (column === Infinity ? say.scatter : say.runOf(column))),
        ]}
      >
        {symbols.map(({ id, parts, total }) => (
          <tr key={id}>
            <SymbolHeading id={id} />
            {drawTotal(total)}
            {columns.map((column) => {
              const part = parts.find((one) => columnOf(one) === column);
              return <td key={column}>{part ? <FigureValue of={part.rtp} /> : '–'}</td>;
            })}
          </tr>
        ))}
        {bonus && (
          <tr>
            <th scope="row">{say.freeSpins}</th>
            {drawTotal(freeRtp)}
            {columns.length > 0 && <td colSpan={columns.length} />}
          </tr>
        )}
      </Table>
    </Section>
  );
}
