import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Brief, DEFAULT_ROUNDS } from '../../../src/design/brief.ts';
import { briefIn } from '../../../src/lab/design/brief-edits.ts';
import { studyOf } from '../../../src/lab/odds/study.ts';
import { useLab } from '../lab-context.ts';
import { NoStrips } from '../strips/NoStrips.tsx';
import { BadBrief } from './BadBrief.tsx';
import { type SearchSettings, Targets } from './Targets.tsx';
import { Variants } from './Variants.tsx';
import { useRates } from './use-rates.ts';
import './design.css';

function Tools({ brief }: { brief: Brief }): JSX.Element {
  const { value: rates } = useRates(studyOf(useLab().game).game);
  const [settings, setSettings] = useState<SearchSettings>({ seed: brief.seed ?? 1, rounds: DEFAULT_ROUNDS });
  return (
    <>
      <Targets brief={brief} rates={rates} settings={settings} onSettings={setSettings} />
      <Variants brief={brief} rates={rates} settings={settings} />
    </>
  );
}

/** Brings a game with strips to its targets, then to other RTPs. */
export function TunePanel(): JSX.Element {
  const { game } = useLab();
  if (!game.strips) return <NoStrips />;
  const brief = briefIn(game);
  return brief.ok ? <Tools brief={brief.value} /> : <BadBrief problem={brief.problem} />;
}
