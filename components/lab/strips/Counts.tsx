import type { JSX } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import { LIMITS } from '../../../src/engine/limits.ts';
import { WIDGETS } from '../../../src/figures/widget-messages.ts';
import { formatWhole } from '../../../src/i18n/numbers.ts';
import { idsOnReel } from '../../../src/lab/fit.ts';
import { describeBasis } from '../../../src/lab/messages/odds.ts';
import { LAB_STRIPS } from '../../../src/lab/messages/strips.ts';
import { countCopies, setCopies } from '../../../src/lab/strip-edits.ts';
import { formatChange } from '../../../src/odds/figure-messages.ts';
import type { StripSet } from '../../../src/odds/strips.ts';
import { Spinner } from '../../widgets/Spinner.tsx';
import { Table } from '../../widgets/Table.tsx';
import { useErrors } from '../../widgets/hooks/use-errors.ts';
import { Section } from '../Section.tsx';
import { useLab } from '../lab-context.ts';
import { Failure } from '../odds/Failure.tsx';
import { Obstacles } from '../odds/Obstacles.tsx';
import { SymbolHeading } from '../odds/SymbolHeading.tsx';
import { useHeat } from './use-heat.ts';

/** How many copies of each symbol each reel has, over a heat map of what one more would do. */
export function Counts({ set }: { set: StripSet }): JSX.Element {
  const { game, lang, appearanceOf, tryEdit } = useLab();
  const say = { ...WIDGETS[lang], ...LAB_STRIPS[lang] };
  const errorId = useId();
  const [errors, report] = useErrors();
  const strips = game.strips![set]!;
  const counts = useMemo(() => strips.map(countCopies), [strips]);
  const allowed = strips.map((_, reel) => idsOnReel(game, reel));
  const heat = useHeat(game, set);

  function drawCell(id: string, symbol: number, reel: number): JSX.Element {
    if (!allowed[reel]!.includes(id)) return <td key={reel}>–</td>;
    const label = say.onReel(appearanceOf(id).name, reel + 1);
    const change = heat.changes?.[symbol]![reel];
    const points = change === undefined ? undefined : formatChange(100 * change, lang);
    return (
      <td key={reel} data-falls={(change ?? 0) < 0} style={{ '--heat': Math.sqrt(Math.abs(change ?? 0) / heat.most) }}>
        <Spinner
          label={label}
          value={counts[reel]!.get(id) ?? 0}
          min={0}
          max={LIMITS.stops}
          onChange={(copies) => tryEdit(setCopies(set, reel, id, copies), { field: `copies ${set} ${reel} ${id}` })}
          errorId={errorId}
          onError={(error) => report(`${id} ${reel}`, error && say.countError(label, error))}
        />
        <span class="strip-heat" data-figure={points && `heat.${id}.${reel + 1}`}>
          {points ?? (heat.isPending ? '…' : '–')}
        </span>
      </td>
    );
  }

  return (
    <Section title={say.counts} hint={say.countsHint}>
      <div class="strip-counts">
        <Table
          caption={say.heat(describeBasis('exact', heat.scope, game, lang))}
          headings={[say.symbol, ...strips.map((_, reel) => say.reel(reel + 1))]}
        >
          {game.symbols.map(({ id }, symbol) => (
            <tr key={id}>
              <SymbolHeading id={id} />
              {strips.map((_, reel) => drawCell(id, symbol, reel))}
            </tr>
          ))}
          <tr>
            <th scope="row">{say.total}</th>
            {strips.map(({ length }, reel) => (
              <td key={reel} data-figure={`stops.${reel + 1}`}>
                {formatWhole(length, lang)}
              </td>
            ))}
          </tr>
        </Table>
      </div>
      <p class="error" id={errorId} role="alert">
        {errors}
      </p>
      <Failure study={heat.study} />
      <Obstacles of={heat.obstacles} />
    </Section>
  );
}
