import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Problem, Result } from '../../src/engine/problem.ts';
import type { Lang } from '../../src/i18n/language.ts';
import type { Change, LabDocument } from '../../src/lab/document.ts';
import type { Tab } from '../../src/lab/messages/bench.ts';
import type { Played } from '../../src/lab/play.ts';
import type { UploadKind } from '../../src/lab/read-upload.ts';
import type { StripSet } from '../../src/odds/strips.ts';
import type { AppearanceOf } from '../widgets/appearance.ts';

export interface EditOptions {
  /** Names a control that sets one value outright. Its successive edits replace one another: see `record`. */
  field?: unknown;
  /** Says that the edit was made, beside a button that undoes it. What it dropped is told without this. */
  notice?: string;
}

export interface Notice {
  text: string;
  isError?: boolean;
  action?: { label: string; run(): void };
}

/** What the import dialog starts with. Whatever is left out, it works out or asks for. */
export interface ImportRequest {
  kind?: UploadKind;
  set?: StripSet;
  source?: File | string;
}

/** What every part of the Lab works with. `game` and `round` are always valid, and keep their identity until edited. */
export interface Lab extends LabDocument {
  lang: Lang;
  appearanceOf: AppearanceOf;
  played: Result<Played>;
  pinnedPlayed?: Result<Played>;
  /** An undoable edit. A refused one changes nothing, and its cause becomes a notice. */
  edit(change: Change, options?: EditOptions): void;
  /** For a field, which shows the refusal itself. */
  tryEdit(change: Change, options?: EditOptions): Problem | undefined;
  /** The document that the next edit from this field starts from. */
  baseFor(field: unknown): LabDocument;
  /** Leaves the present work in the list of games, and takes up other work. */
  open(document: LabDocument, options?: { tab?: Tab; savesAtOnce?: boolean }): void;
  openImport(request?: ImportRequest): void;
  notify(notice?: Notice): void;
  /** The screen on show, from 0. */
  shown: number;
  show(screen: number): void;
  tab: Tab;
  goTo(tab: Tab): void;
}

export const LabContext = createContext<Lab | undefined>(undefined);

export function useLab(): Lab {
  return useContext(LabContext)!;
}
