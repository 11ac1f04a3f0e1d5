import type { GameFile, RoundFile } from '../engine/files.ts';
import type { Cause } from '../engine/problem.ts';
import type { Lang } from '../i18n/language.ts';
import type { Quantity } from '../i18n/quantity.ts';
import type { Fields } from './fields.ts';

/** A game and a round, as files. */
export interface Source {
  game: GameFile;
  round: RoundFile;
}

/** What an island computes, apart from how it looks. Prose and tests read the same figures from it. */
export interface Calculator<State, View> {
  /** Links are made of these, so a field keeps its name and meaning for good. */
  fields: Fields<State>;
  defaults: State;
  /** Refuses a state that makes no sense. */
  compute(state: State): View;
  /** Results by name. An island shows each under the same name, as `data-figure`. */
  figures(view: View): Record<string, Quantity>;
  /** A reader has no file and sees no ids, so a refusal that painting can meet may be worded again. */
  reword?(cause: Cause, lang: Lang): string | undefined;
  /** What the screen on show was scored from, if there is one. A second, to compare with, is `pinned`. */
  source?(view: View): Source & { pinned?: Source };
}
