import { range } from 'es-toolkit/math';
import type { JSX } from 'preact';
import { EVENINGS_DRAWN, type EveningsState, type EveningsView } from '../../src/explainers/odds/evenings.ts';
import { ROUNDS } from '../../src/explainers/odds/round-messages.ts';
import { RIVALS, type Rival } from '../../src/explainers/odds/same-return.ts';
import { Chart } from '../widgets/Chart.tsx';
import { useLang } from '../widgets/hooks/figure-context.ts';
import './rounds.css';

export function BothGames({ children }: { children(rival: Rival): JSX.Element }): JSX.Element {
  const say = ROUNDS[useLang()];
  return (
    <div class="rivals">
      {RIVALS.map((rival) => (
        <div key={rival} role="group" aria-label={say.games[rival]} data-rival={rival}>
          {children(rival)}
        </div>
      ))}
    </div>
  );
}

/** A few evenings on each game, drawn to one scale. */
export function Balances({ state, view }: { state: EveningsState; view: EveningsView }): JSX.Element {
  const say = ROUNDS[useLang()];
  const rounds = Number(state.rounds);
  const highest = Math.max(...RIVALS.flatMap((rival) => view[rival].balances.map((each) => Math.max(...each))));
  return (
    <BothGames>
      {(rival) => (
        <>
          <p class="rival-name">{say.games[rival]}</p>
          <Chart
            kind="lines"
            hasOwnTable
            allLike={RIVALS.indexOf(rival)}
            title={say.balancesOf(say.games[rival], EVENINGS_DRAWN)}
            x={{ label: say.round }}
            y={{ label: say.balance }}
            xs={range(rounds + 1)}
            xTicks={[0, rounds / 2, rounds]}
            yRange={[0, Math.ceil(highest)]}
            series={view[rival].balances.map((values, at) => ({ name: String(at), values }))}
            reference={{ name: say.start, value: state.bankroll }}
          />
        </>
      )}
    </BothGames>
  );
}
