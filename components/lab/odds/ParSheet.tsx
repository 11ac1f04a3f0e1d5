import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LAB_ODDS } from '../../../src/lab/messages/odds.ts';
import { LAB_PAR } from '../../../src/lab/messages/par.ts';
import type { Study } from '../../../src/lab/odds/study.ts';
import { Action } from '../Action.tsx';
import { Section } from '../Section.tsx';
import { useLab } from '../lab-context.ts';
import { type ParOutput, putOutPar } from './par-actions.ts';

const OUTPUTS: ParOutput[] = ['print', 'xlsx', 'csv'];

export function ParSheet({ study }: { study: Study }): JSX.Element {
  const { game, lang, notify } = useLab();
  const say = LAB_PAR[lang];
  const [isBusy, setBusy] = useState(false);
  const isReady = study.answers.odds !== undefined;

  function putOut(output: ParOutput): void {
    setBusy(true);
    putOutPar(output, game, study, lang)
      .catch(() => notify({ text: say.failed, isError: true }))
      .finally(() => setBusy(false));
  }

  return (
    <Section title={say.title} hint={isReady ? say.hint : say.notReady}>
      <div class="options">
        {OUTPUTS.map((output) => (
          <Action key={output} label={say[output]} isOff={!isReady || isBusy} run={() => putOut(output)} />
        ))}
        <span class="note" role="status">
          {isBusy && LAB_ODDS[lang].pending}
        </span>
      </div>
    </Section>
  );
}
