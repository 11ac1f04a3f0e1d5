import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { LAB, type Tab } from '../../../src/i18n/lab/bench.ts';
import type { Lang } from '../../../src/i18n/language.ts';
import { describeProblem } from '../../../src/i18n/problems/index.ts';
import { record, seal, startHistory, undo } from '../../../src/lab/history.ts';
import { play } from '../../../src/lab/play.ts';
import { FIRST_DOCUMENT } from '../../../src/lab/starters.ts';
import { FigureContext } from '../../hooks/figure-context.ts';
import { looksOf } from '../../widgets/looks.ts';
import { NoticeBar } from './NoticeBar.tsx';
import { Workbench } from './Workbench.tsx';
import { type Lab as LabState, LabContext, type Notice } from './lab-context.ts';
import { useHistory } from './use-history.ts';
import './lab.css';

/** The workbench: one game and one round, edited on one side and scored on the other. */
export default function Lab({ lang }: { lang: Lang }): JSX.Element {
  const say = LAB[lang];
  const history = useHistory(FIRST_DOCUMENT);
  const [notice, notify] = useState<Notice>();
  const [shown, show] = useState(0);
  const [tab, goTo] = useState<Tab>('screen');
  const { game, round, pinned } = history.get().present;

  function stepBack(): void {
    history.set(undo(history.get()));
    notify(undefined);
  }

  const lab: LabState = {
    game,
    round,
    pinned,
    lang,
    looks: useMemo(() => looksOf(game, lang), [game.symbols]),
    played: useMemo(() => play({ game, round }), [game, round]),
    pinnedPlayed: useMemo(() => pinned && play(pinned), [pinned]),
    tryEdit(change, { field, notice: text } = {}) {
      const result = record(history.get(), change, field);
      if (!result.ok) return result.problem;
      history.set(result.value);
      notify(text ? { text, action: { label: say.undo, run: stepBack } } : undefined);
      return undefined;
    },
    edit(change, options) {
      const problem = lab.tryEdit(change, options);
      if (problem) notify({ text: say.refused(describeProblem(problem, lang)), isError: true });
    },
    open: (document) => history.set(startHistory(document)),
    notify,
    shown: Math.min(shown, round.screens.length - 1),
    show,
    tab,
    goTo,
  };
  const endStep = (): void => history.set(seal(history.get()));

  return (
    <FigureContext.Provider value={{ lang, revision: history.revision }}>
      <LabContext.Provider value={lab}>
        <div class="lab not-content" data-calculator="lab" data-pagefind-ignore onFocusOut={endStep}>
          <Workbench />
          <NoticeBar notice={notice} />
        </div>
      </LabContext.Provider>
    </FigureContext.Provider>
  );
}
