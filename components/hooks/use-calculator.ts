import { useLayoutEffect, useState } from 'preact/hooks';
import { onEdits, readEdits, saveEdits } from '../../src/browser/address-bar.ts';
import type { Calculator, Source } from '../../src/calculators/calculator.ts';
import { type Problem, attempt } from '../../src/engine/problem.ts';
import { type Edits, applyEdits, toEdits } from '../../src/formats/link.ts';
import type { Lang } from '../../src/i18n/language.ts';
import { WIDGETS } from '../../src/i18n/widgets.ts';
import { describeCause, describeProblem } from '../../src/rulebook/problems.ts';

export interface IslandProps<State> {
  /** The same in both languages: it names the figure in links. */
  id: string;
  lang: Lang;
  title: string;
  start: State;
}

/** What a `Frame` needs from its calculator. */
export interface Framed {
  id: string;
  lang: Lang;
  title: string;
  revision: number;
  /** What differs from the figure's start, as links hold it. */
  edits: Edits;
  isEdited: boolean;
  /** Why the last edit or the link was refused. */
  notice?: string;
  source?: Source;
  reset(): void;
}

export interface Live<State, View> extends Framed {
  state: State;
  view: View;
  /** The view before the last edit, to say what changed. */
  previous?: View;
  /** A refused edit leaves the state as it was, and its cause becomes the notice. */
  update(patch: Partial<State>): void;
  /** For a field, which shows the refusal itself. */
  tryUpdate(patch: Partial<State>): Problem | undefined;
}

type Snapshot<State, View> = Pick<Live<State, View>, 'state' | 'view' | 'previous' | 'notice' | 'revision'>;

/** A calculator's last good state, kept in the address bar. */
export function useCalculator<State, View>(
  calculator: Calculator<State, View>,
  props: IslandProps<State>,
): Live<State, View> {
  const { id, lang, title, start } = props;
  const { fields, compute } = calculator;
  const [snapshot, setSnapshot] = useState<Snapshot<State, View>>(() => ({
    state: start,
    view: compute(start),
    revision: 0,
  }));
  const complain = (notice: string): void => setSnapshot((last) => ({ ...last, notice }));

  function show(makeState: () => State, isEdit: boolean): Problem | undefined {
    const result = attempt(() => {
      const state = makeState();
      return { state, view: compute(state) };
    });
    if (!result.ok) return result.problem;
    setSnapshot((last) => ({
      ...result.value,
      previous: isEdit ? last.view : undefined,
      revision: last.revision + (isEdit ? 0 : 1),
    }));
    if (isEdit) saveEdits(id, toEdits(fields, start, result.value.state));
    return undefined;
  }

  function load(): void {
    const problem = show(() => applyEdits(fields, start, readEdits(id)), false);
    if (problem) complain(WIDGETS[lang].damagedLink(describeProblem(problem, lang)));
  }

  // The first render must match the server's, so the link is read just after it.
  useLayoutEffect(() => {
    if (Object.keys(readEdits(id)).length > 0) load();
    return onEdits((editedId, isLoad) => editedId === id && isLoad && load());
  }, []);

  // An edit passes through its link form, so that no state is reached that a reload would refuse.
  const tryUpdate = (patch: Partial<State>): Problem | undefined =>
    show(() => applyEdits(fields, start, toEdits(fields, start, { ...snapshot.state, ...patch })), true);

  const edits = toEdits(fields, start, snapshot.state);
  return {
    ...snapshot,
    id,
    lang,
    title,
    edits,
    isEdited: Object.keys(edits).length > 0,
    source: calculator.source?.(snapshot.view),
    reset: () => saveEdits(id, {}, true),
    tryUpdate,
    update(patch) {
      const problem = tryUpdate(patch);
      if (problem) complain(describeCause(problem, lang));
    },
  };
}
