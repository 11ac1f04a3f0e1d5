import type { JSX } from 'preact';
import type { Outcome } from '../../src/engine/play.ts';
import { quantity } from '../../src/i18n/quantity.ts';
import { FACTOR_RULE_NAMES } from '../../src/rules/wilds/messages.ts';
import { FACTOR_RULES, type FactorRule } from '../../src/rules/wilds/weight.ts';
import { Glyph } from './Glyph.tsx';
import { Value } from './Value.tsx';
import type { AppearanceOf } from './appearance.ts';
import { useLang } from './hooks/figure-context.ts';
import './outcomes.css';

interface Props {
  outcomes: Record<FactorRule, Outcome>;
  appearanceOf: AppearanceOf;
  /** The spin whose ways are listed, from 0. */
  spin?: number;
}

/** The result under each rule for wild factors, side by side, with the ways grouped by factor. */
export function Outcomes({ outcomes, appearanceOf, spin = 0 }: Props): JSX.Element {
  const lang = useLang();
  return (
    <ul class="outcomes">
      {FACTOR_RULES.map((rule) => {
        const { pay, won, spins } = outcomes[rule];
        const title = FACTOR_RULE_NAMES[lang][rule];
        const groups = (spins[spin]?.wins ?? []).flatMap((win) =>
          win.kind === 'ways' ? (win.groups ?? []).map((group) => ({ win, group })) : [],
        );
        return (
          <li key={rule}>
            <p class="note">{title}</p>
            <p>
              <strong>
                <Value of={quantity('bets', pay)} name={`${rule}.pay`} />
              </strong>
              <br />
              <Value of={quantity('money', won)} />
            </p>
            <div class="note">
              {groups.map(({ win, group }) => (
                <p key={`${win.symbol} ${group.factor}`}>
                  <Glyph appearance={appearanceOf(win.symbol)} />
                  <span class="sr-only">{appearanceOf(win.symbol).name}</span>{' '}
                  <Value of={quantity('ways', group.ways)} /> <Value of={quantity('factor', group.factor)} />
                </p>
              ))}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
