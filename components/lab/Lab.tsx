import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Lang } from '../../src/i18n/language.ts';
import { seal } from '../../src/lab/history.ts';
import { firstDocument } from '../../src/lab/starters.ts';
import { LangContext, RevisionContext } from '../widgets/hooks/figure-context.ts';
import { CheckpointContext } from '../widgets/hooks/use-draft.ts';
import { NoticeBar } from './NoticeBar.tsx';
import { Workbench } from './Workbench.tsx';
import { NextStep } from './design/NextStep.tsx';
import { Starts } from './design/Starts.tsx';
import { Toolbar } from './files/Toolbar.tsx';
import { WorkNotices } from './files/WorkNotices.tsx';
import { type ImportRequest, LabContext, type Notice } from './lab-context.ts';
import { onDemand } from './on-demand.tsx';
import { useFileDrop } from './use-file-drop.ts';
import { useHistory } from './use-history.ts';
import { useLabState } from './use-lab-state.ts';
import { useSavedWork } from './use-saved-work.ts';
import './lab.css';

const ImportDialog = onDemand(async () => (await import('./import/ImportDialog.tsx')).ImportDialog);

/** The workbench: one game and one round, edited on one side and scored on the other. */
export default function Lab({ lang }: { lang: Lang }): JSX.Element {
  const history = useHistory(firstDocument(lang));
  const work = useSavedWork(history, lang);
  const [notice, setNotice] = useState<Notice & { about: number }>();
  const [importing, setImporting] = useState<ImportRequest>();
  const lab = useLabState({
    lang,
    history,
    work,
    notify: (next) => setNotice(next && { ...next, about: history.changes }),
    openImport: (request = {}) => setImporting(request),
  });
  useFileDrop((source) => setImporting((request) => ({ ...request, source })));

  // Each press of a button or an arrow key is a step of its own; typing in one field is one step.
  const endStep = (): void => history.set(seal(history.get()));
  const onKeyDown = ({ key }: KeyboardEvent): unknown => /^(Arrow(Up|Down)|Enter)$/.test(key) && endStep();

  return (
    <LangContext.Provider value={lang}>
      <RevisionContext.Provider value={history.replacements}>
        <CheckpointContext.Provider value={history.checkpoint}>
          <LabContext.Provider value={lab}>
            <div
              class="lab not-content"
              data-calculator="lab"
              data-pagefind-ignore
              onFocusOut={({ target }) => target instanceof HTMLInputElement && endStep()}
              onPointerDown={endStep}
              onKeyDownCapture={onKeyDown}
            >
              {history.replacements === 0 && <Starts />}
              <Toolbar history={history} work={work} />
              <WorkNotices work={work} />
              <NextStep />
              <Workbench />
              <NoticeBar notice={notice?.about === history.changes ? notice : undefined} />
              {importing && <ImportDialog request={importing} onClose={() => setImporting(undefined)} />}
            </div>
          </LabContext.Provider>
        </CheckpointContext.Provider>
      </RevisionContext.Provider>
    </LangContext.Provider>
  );
}
