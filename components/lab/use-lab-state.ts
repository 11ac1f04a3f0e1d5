import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { OWN_NAME } from '../../src/games/real-names.ts';
import type { Lang } from '../../src/i18n/language.ts';
import { baseFor, record, undo } from '../../src/lab/history.ts';
import { LAB, type Tab } from '../../src/lab/messages/bench.ts';
import { describeSideEffects } from '../../src/lab/messages/losses.ts';
import { describeInLab } from '../../src/lab/messages/places.ts';
import { LAB_STRIPS } from '../../src/lab/messages/strips.ts';
import { leavingRealName } from '../../src/lab/odds/real-names.ts';
import { play } from '../../src/lab/play.ts';
import { recall, remember } from '../../src/lab/storage/tab.ts';
import { appearancesIn } from '../widgets/appearance.ts';
import type { ImportRequest, Lab, Notice } from './lab-context.ts';
import type { HistoryStore } from './use-history.ts';
import type { SavedWork } from './use-saved-work.ts';

interface Parts {
  lang: Lang;
  history: HistoryStore;
  work: SavedWork;
  notify(notice?: Notice): void;
  openImport(request?: ImportRequest): void;
}

export function useLabState({ lang, history, work, notify, openImport }: Parts): Lab {
  const say = LAB[lang];
  const [shown, show] = useState(0);
  const [tab, setTab] = useState<Tab>('screen');
  const { game, round, pinned } = history.get().present;

  useLayoutEffect(() => {
    // A page may link to one tab, which then leaves the address.
    const address = new URL(location.href);
    const wanted = [address.searchParams.get('tab'), recall('panel')].find((one) => Object.hasOwn(say.tabs, one ?? ''));
    if (wanted) lab.goTo(wanted as Tab);
    if (!address.searchParams.has('tab')) return;
    address.searchParams.delete('tab');
    window.history.replaceState(window.history.state, '', address);
  }, []);

  const lab: Lab = {
    game,
    round,
    pinned,
    lang,
    appearanceOf: useMemo(() => appearancesIn(game, lang), [game.symbols]),
    played: useMemo(() => play({ game, round }), [game, round]),
    pinnedPlayed: useMemo(() => pinned && play(pinned), [pinned]),
    tryEdit(change, { field, notice } = {}) {
      const { renamed } = LAB_STRIPS[lang];
      const last = history.get();
      const said = notice ? [notice] : [];
      const result = record(
        last,
        leavingRealName(change, OWN_NAME[lang], (real) => said.push(renamed(real))),
        field,
      );
      if (!result.ok) return result.problem;
      if (result.value === last) return undefined;
      const step = { before: last.present, after: result.value.present, base: baseFor(last, field), aims: change.aims };
      const text = [
        ...said,
        ...describeSideEffects(step, (id) => appearancesIn(step.before.game, lang)(id).name, lang),
      ].join(' ');
      history.set(result.value);
      notify(text ? { text, action: { label: say.undo, run: () => history.set(undo(history.get())) } } : undefined);
      return undefined;
    },
    edit(change, options) {
      const problem = lab.tryEdit(change, options);
      if (problem) notify({ text: say.refused(describeInLab(problem, lang)), isError: true });
    },
    baseFor: (field) => baseFor(history.get(), field),
    open(document, options = {}) {
      work.begin(document, options.savesAtOnce);
      show(0);
      lab.goTo(options.tab ?? 'screen');
    },
    openImport,
    notify,
    shown: Math.min(shown, round.screens.length - 1),
    show,
    tab,
    goTo(next) {
      remember('panel', next);
      setTab(next);
    },
  };
  return lab;
}
