import type { JSX } from 'preact';
import type { Outcome } from '../../src/engine/play.ts';
import { quantity } from '../../src/i18n/quantity.ts';
import { CASES, CASE_NAMES, type Case } from '../../src/rulebook/cases.ts';
import { Glyph } from './Glyph.tsx';
import { Value } from './Value.tsx';
import type { AppearanceOf } from './appearance.ts';
import { useLang } from './hooks/figure-context.ts';
import './outcomes.css';

interface Props {
  outcomes: Record<Case, Outcome>;
  appearanceOf: AppearanceOf;
  /** The spin whose ways are listed, from 0. */
  spin?: number;
}

/** The result in each case of a rule that is unknown, side by side, with the ways grouped by factor. */
export function Outcomes({ outcomes, appearanceOf, spin = 0 }: Props): JSX.Element {
  const lang = useLang();
  return (
    <ul class="outcomes">
      {CASES.map((one) => {
        const { pay, won, spins } = outcomes[one];
        const title = CASE_NAMES[lang][one];
        const groups = (spins[spin]?.wins ?? []).flatMap((win) =>
          'groups' in win ? (win.groups ?? []).map((group) => ({ win, group })) : [],
        );
        return (
          <li key={one}>
            <p class="note">{title}</p>
            <p>
              <strong>
                <Value of={quantity('bets', pay)} name={`${one}.pay`} />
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
