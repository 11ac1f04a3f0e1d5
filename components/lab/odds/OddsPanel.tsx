import type { JSX } from 'preact';
import { LAB_ODDS, formatCycle } from '../../../src/lab/messages/odds.ts';
import { exactRowsOf } from '../../../src/lab/odds/best-figure.ts';
import { fractionOf } from '../../../src/lab/odds/rows.ts';
import type { Study } from '../../../src/lab/odds/study.ts';
import type { Returns } from '../../../src/odds/returns.ts';
import { Section } from '../Section.tsx';
import { useLab } from '../lab-context.ts';
import { NoStrips } from '../strips/NoStrips.tsx';
import { Contributions } from './Contributions.tsx';
import { Distribution } from './Distribution.tsx';
import { Doubts } from './Doubts.tsx';
import { Failure } from './Failure.tsx';
import { FigureList } from './FigureList.tsx';
import { Obstacles, reasonsIn } from './Obstacles.tsx';
import { ParSheet } from './ParSheet.tsx';
import { RealName } from './RealName.tsx';
import { Simulator } from './Simulator.tsx';
import { Specials } from './Specials.tsx';
import { useStudy } from './use-study.ts';
import './odds.css';

function ExactFigures({ study, returns }: { study: Study; returns: Returns }): JSX.Element {
  const { game, lang } = useLab();
  const say = LAB_ODDS[lang];
  const rows = exactRowsOf(study).filter(({ figure }) => figure || !study.hasFailed);
  const fraction = fractionOf(returns.rtp);
  const caption = say.counted(formatCycle(returns.cycle, lang)) + (game.mode === 'lines' ? say.everyLine : '');
  return (
    <>
      <Obstacles of={reasonsIn(rows.map(({ figure }) => figure))} />
      <FigureList kind="exact" caption={caption} rows={rows} />
      {fraction && (
        <p class="note">
          {say.fraction} <code class="odds-fraction">{fraction}</code>
        </p>
      )}
    </>
  );
}

/** Every figure of a game with strips: exact, then sampled, then as a PAR sheet. */
export function OddsPanel(): JSX.Element {
  const { game, lang } = useLab();
  const say = LAB_ODDS[lang];
  const study = useStudy(game, 'odds');
  if (!study) return <NoStrips />;
  const { returns, odds } = study.answers;
  return (
    <>
      <Section title={say.exactTitle}>
        <RealName />
        <Failure study={study} />
        {!returns && !study.hasFailed && <p class="note odds-awaited">{say.pending}</p>}
        {returns &&
          (returns.ok ? <ExactFigures study={study} returns={returns.value} /> : <Obstacles of={[returns.problem]} />)}
        <Doubts study={study} />
        <a class="odds-link" href="../odds/">
          {say.learn}
        </a>
      </Section>
      {returns?.ok && (
        <>
          <Contributions returns={returns.value} />
          <Specials returns={returns.value} />
          {(odds || !study.hasFailed) && <Distribution of={odds?.ok ? odds.value.distribution : undefined} />}
        </>
      )}
      <Simulator study={study} />
      <ParSheet study={study} />
    </>
  );
}
