import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { LAB_ODDS } from '../../../src/lab/messages/odds.ts';
import { bestFigure } from '../../../src/lab/odds/best-figure.ts';
import { hasSuspectRtp } from '../../../src/lab/odds/doubts.ts';
import { cancelSimulation } from '../../../src/lab/workers/simulate.ts';
import { useLab } from '../lab-context.ts';
import { BestValue, basisOf } from './BestValue.tsx';
import { useStudy } from './use-study.ts';
import './odds.css';

/** The RTP, in view whatever is being edited. */
export function RtpHeadline(): JSX.Element {
  const { game, pinned, lang, goTo } = useLab();
  const say = LAB_ODDS[lang];
  const [a, b] = [useStudy(pinned?.game), useStudy(game)!];
  // This part is always mounted, so a simulation outlives its tab but not its game.
  useEffect(() => () => cancelSimulation(b), [b]);

  const [before, now] = [a && bestFigure(a, 'rtp'), bestFigure(b, 'rtp')];
  // Where the special symbols' chances are unknown, the RTP is still known to lie between two figures.
  const [low, high] = [bestFigure(b, 'rtpLow'), bestFigure(b, 'rtpHigh')];
  const isRange = now.kind === 'unavailable' && low.kind === 'exact';
  const [basisBefore, basis] = [a && basisOf(before!, a, lang), basisOf(isRange ? low : now, b, lang)];
  const question = now.kind === 'unavailable' ? say.seeWhy : hasSuspectRtp(b) && say.whySoHigh;
  return (
    <div class="odds-headline">
      <dt>
        {say.names.rtp} <small>{basis}</small>
      </dt>
      <dd aria-live={b.run?.status === 'running' ? 'off' : 'polite'} aria-atomic="true">
        {before && (
          <span class="readout-before">
            <span class="lab-side">A</span> <BestValue of={before} name="a.rtp" />{' '}
            {basis && basisBefore && basisBefore !== basis && <small>({basisBefore}) </small>}
            <span class="lab-side">B</span>{' '}
          </span>
        )}
        <strong>
          {isRange ? (
            <>
              <BestValue of={low} name="rtpLow" /> – <BestValue of={high} name="rtpHigh" />
            </>
          ) : (
            <BestValue of={now} name="rtp" />
          )}
        </strong>
        {question && (
          <button type="button" class="quiet-button" onClick={() => goTo('odds')}>
            {question}
          </button>
        )}
      </dd>
    </div>
  );
}
