import { type LinkProblem, isLabFragment, packedFragment, readFragment } from '../formats/lab-packed-link.ts';
import type { LabDocument } from '../lab/document.ts';
import { isSame } from '../lab/same.ts';
import { type Refused, type Shelf, newId } from './lab-shelf.ts';

/** `fresh` is a starter or a link, which is not saved until it is edited. */
export type SaveState = 'fresh' | 'saved' | Refused;

/** What the designer must be told. */
export type News =
  | { code: 'link-opened' }
  | { code: 'link-refused'; problem: LinkProblem }
  | { code: 'unreadable'; isNewer: boolean }
  | { code: 'saved-as-copy' };

/** The page's address, of which the Lab owns the fragment. */
export interface Address {
  fragment(): string;
  setFragment(fragment: string): void;
}

/**
 * Decides which game a tab works on, and where its edits go. Work that is on the shelf leaves the address clean;
 * work that the shelf refuses is kept in the address instead, so that a reload still finds it.
 */
export class Session {
  readonly shelf: Shelf;
  readonly #address: Address;
  id = newId();
  state: SaveState = 'fresh';

  constructor(shelf: Shelf, address: Address) {
    this.shelf = shelf;
    this.#address = address;
  }

  /** The link if there is one, else the game that this tab had open, else the latest. */
  start(lastId?: string): { document?: LabDocument; news?: News } {
    const { games, unreadable, isBlocked } = this.shelf.contents();
    const linked = this.followLink();
    const id = (games.find((game) => game.id === lastId) ?? games[0])?.id;
    const document = linked?.document ?? (id === undefined ? undefined : this.#take(id));
    if (isBlocked) this.state = 'blocked';
    const damage = unreadable[0] && { code: 'unreadable' as const, isNewer: unreadable[0].isNewer };
    return { document, news: linked?.news ?? damage };
  }

  /** A link never replaces saved work: it is a game of its own, unless the shelf already holds the very same. */
  followLink(): { document?: LabDocument; news?: News } | undefined {
    const fragment = this.#address.fragment();
    if (!isLabFragment(fragment)) return undefined;
    const read = readFragment(fragment);
    if (!read.ok) return { news: { code: 'link-refused', problem: read.problem } };
    const { games } = this.shelf.contents();
    const twin = games.find(({ document }) => isSame(document, read.value));
    if (twin) return { document: this.#take(twin.id) };
    this.#begin();
    return { document: read.value, news: games.length > 0 ? { code: 'link-opened' } : undefined };
  }

  #begin(): void {
    this.id = newId();
    if (this.state === 'saved') this.state = 'fresh';
  }

  #take(id: string): LabDocument | undefined {
    const document = this.shelf.take(id);
    if (!document) return undefined;
    this.id = id;
    if (!this.shelf.unsavedIds().includes(id)) this.state = 'saved';
    return document;
  }

  /** Takes up a game from the shelf. */
  resume(id: string): LabDocument | undefined {
    const document = this.#take(id);
    if (document) this.keepInAddress(document);
    return document;
  }

  /** Takes up a new game. */
  begin(document: LabDocument): void {
    this.#begin();
    this.keepInAddress(document);
  }

  keepInAddress(document: LabDocument): void {
    this.#address.setFragment(this.state === 'saved' ? '' : (packedFragment(document) ?? ''));
  }

  save(document: LabDocument): News | undefined {
    const isTaken = this.shelf.isChangedElsewhere(this.id);
    if (isTaken) this.id = newId();
    this.state = this.shelf.save(this.id, document) ?? 'saved';
    this.keepInAddress(document);
    return isTaken && this.state === 'saved' ? { code: 'saved-as-copy' } : undefined;
  }
}
