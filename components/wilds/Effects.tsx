import type { JSX } from 'preact';
import { WILDS } from '../../src/explainers/wilds/messages.ts';
import type { WildsView } from '../../src/explainers/wilds/wilds.ts';
import { useLang } from '../widgets/hooks/figure-context.ts';

/** Which of a wild's two effects acted. */
export function Effects({
  view: { multiplied, bridged },
  hasWilds,
}: {
  view: WildsView;
  hasWilds: boolean;
}): JSX.Element {
  const say = WILDS[useLang()];
  return (
    <div data-effects>
      {multiplied.length > 0 && (
        <p>
          <strong>{say.multiplies}</strong> {say.multiplied(multiplied)}
        </p>
      )}
      {bridged.length > 0 && (
        <p>
          <strong>{say.bridges}</strong> {say.bridged(bridged)}
        </p>
      )}
      {multiplied.length + bridged.length === 0 && <p>{hasWilds ? say.noEffect : say.noWild}</p>}
    </div>
  );
}
