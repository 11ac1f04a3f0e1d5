import type { JSX } from 'preact';
import { WIDGETS } from '../../src/figures/widget-messages.ts';
import type { Lang } from '../../src/i18n/language.ts';
import { formatQuantity, unitNoun } from '../../src/i18n/numbers.ts';
import type { Figures, Quantity } from '../../src/i18n/quantity.ts';
import { Value } from './Value.tsx';
import { useLang } from './hooks/figure-context.ts';
import { useChanges } from './hooks/use-changes.ts';
import './readout.css';

/** Figure name → its label. */
export type ReadoutLabels = Record<string, string>;

interface Props {
  labels: ReadoutLabels;
  figures: Figures;
  /** Earlier values, shown where they differ: `4 → 8`. */
  before?: Figures;
}

/** The same figures as one sentence, for a frame's summary. */
export function summarise(labels: ReadoutLabels, figures: Figures, lang: Lang): string {
  return Object.entries(labels)
    .map(([name, label]) => `${label}, ${formatQuantity(figures[name]!, lang)}.`)
    .join(' ');
}

function MarkedValue({ of, name }: { of: Quantity; name: string }): JSX.Element {
  const changes = useChanges(of.value.toFraction());
  return (
    <strong key={changes} data-changed={changes > 0 ? '' : undefined}>
      <Value of={of} name={name} bare />
    </strong>
  );
}

/** A calculator's headline figures. */
export function Readout({ labels, figures, before }: Props): JSX.Element {
  const lang = useLang();
  const say = WIDGETS[lang];
  return (
    <dl class="readout">
      {Object.entries(labels).map(([name, label]) => {
        const [now, was] = [figures[name]!, before?.[name]];
        return (
          <div key={name}>
            <dt>{label}</dt>
            <dd>
              {was && !was.value.equals(now.value) && (
                <span class="readout-before">
                  <span class="sr-only">{say.was} </span>
                  <Value of={was} name={`before.${name}`} bare />
                  <span aria-hidden="true"> → </span>
                  <span class="sr-only">, {say.now} </span>
                </span>
              )}
              <MarkedValue of={now} name={name} /> {unitNoun(now, lang)}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
