import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Lang } from '../../src/i18n/language.ts';
import type { LabDocument } from '../../src/lab/document.ts';
import { startHistory } from '../../src/lab/history.ts';
import { LAB_FILES } from '../../src/lab/messages/files.ts';
import { SavedGames } from '../../src/lab/storage/saved-games.ts';
import { type News, type SaveState, Session } from '../../src/lab/storage/session.ts';
import { addressBar, meetOtherTabs, recall, recallSteps, remember, rememberSteps } from '../../src/lab/storage/tab.ts';
import type { HistoryStore } from './use-history.ts';

export type WorkNews = News | { code: 'other-tab' };

export interface SavedWork {
  savedGames: SavedGames;
  /** Of the open game. */
  id: string;
  state: SaveState;
  news?: WorkNews;
  dismiss(): void;
  begin(document: LabDocument, savesAtOnce?: boolean): void;
  resume(id: string): void;
  /** Saves the open game without waiting for an edit. */
  save(): void;
}

/** Opens the link or the last game, saves each edit just after it is painted, and watches the other tabs. */
export function useSavedWork(history: HistoryStore, lang: Lang): SavedWork {
  const session = useMemo(
    () => new Session(new SavedGames(() => localStorage), addressBar, LAB_FILES[lang].copyName),
    [],
  );
  const [status, setStatus] = useState<{ news?: WorkNews }>({});
  /** The last document that the session knows of. */
  const known = useRef(history.get().present);
  const tabs = useRef<ReturnType<typeof meetOtherTabs>>();

  function report(news?: WorkNews): void {
    remember('open', session.id);
    setStatus({ news });
  }

  function save(): void {
    const [id, state] = [session.id, session.state];
    const news = session.save(history.get().present);
    if (news?.code === 'saved-as-copy') history.rename(news.name);
    known.current = history.get().present;
    if (news || id !== session.id || state !== session.state) report(news);
  }

  function flush(): void {
    if (history.get().present !== known.current) save();
  }

  function takeUp({ document, news }: { document?: LabDocument; news?: News }, withSteps = startHistory): void {
    if (document) {
      known.current = document;
      history.replace(withSteps(document));
      tabs.current?.announce();
    }
    report(news);
  }

  function onHashChange({ newURL }: HashChangeEvent): void {
    // Saving rewrites the address, and may already have done so since the link arrived.
    flush();
    addressBar.setFragment(new URL(newURL).hash);
    const linked = session.followLink();
    if (linked) takeUp(linked);
    // An anchor or a bad link must not displace work that only the address holds.
    if (!linked?.document && session.state !== 'saved') session.keepInAddress(known.current);
  }

  // The first render must match the server's, so the link and the storage are read just after it.
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    tabs.current = meetOtherTabs(
      () => session.id,
      () => setStatus((last) => (last.news ? last : { news: { code: 'other-tab' } })),
    );
    takeUp(session.start(recall('open')), recallSteps);

    const onStorage = (): void => {
      const news = session.look(known.current);
      if (news) report(news);
    };
    const onLeaving = (event: Event): void => {
      flush();
      const isInAddress = (id: string): boolean => id === session.id && addressBar.fragment() !== '';
      if (!session.savedGames.unsavedIds().every(isInAddress)) event.preventDefault();
    };
    const onHide = (): void => {
      flush();
      rememberSteps(history.get());
    };
    addEventListener('hashchange', onHashChange, { signal });
    addEventListener('storage', onStorage, { signal });
    // A page that the Back button brings out of the cache has heard nothing meanwhile.
    addEventListener('pageshow', onStorage, { signal });
    addEventListener('beforeunload', onLeaving, { signal });
    addEventListener('pagehide', onHide, { signal });
    return () => {
      listening.abort();
      tabs.current?.leave();
    };
  }, []);

  useEffect(flush, [history.changes]);

  return {
    ...status,
    savedGames: session.savedGames,
    id: session.id,
    state: session.state,
    dismiss: () => report(),
    save,
    begin(document, savesAtOnce) {
      flush();
      session.begin(document);
      takeUp({ document });
      if (savesAtOnce) save();
    },
    resume(id) {
      flush();
      const document = session.resume(id);
      takeUp(document ? { document } : { news: { code: 'unreadable', isNewer: false } });
    },
  };
}
