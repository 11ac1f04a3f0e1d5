// Shows a term's definition beside it, on hover, focus or tap. The glossary page is the one source of the entries.

const TERM = '.sl-markdown-content a[href*="glossary/#"]';
/** Long enough to cross a term without opening it, or to cross the gap to its card without closing it. */
const HOVER_MS = 200;
const MARGIN_PX = 8;

const card = document.getElementById('term-card')!;
const definition = document.getElementById('term-definition')!;
let glossary: Promise<Document> | undefined;
let shown: { term: HTMLAnchorElement; isPinned: boolean } | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

const termAt = (target: EventTarget | null): HTMLAnchorElement | null => (target as Element).closest(TERM);

async function readGlossary(path: string): Promise<Document> {
  return new DOMParser().parseFromString(await (await fetch(path)).text(), 'text/html');
}

function drawEntry(heading: Element): Node[] {
  const name = Object.assign(document.createElement('strong'), { textContent: heading.textContent });
  const entry = document.importNode(heading.closest('.entry')!, true);
  for (const link of entry.querySelectorAll('a')) link.replaceWith(...link.childNodes);
  return [name, ...entry.querySelectorAll('.entry-words, .still > *')];
}

function placeCard(): void {
  if (!shown) return;
  const { top, bottom, left } = shown.term.getBoundingClientRect();
  const [above, below] = [top - document.querySelector('header')!.offsetHeight, innerHeight - bottom];
  if (above < 0 || below < 0) return hide();
  const isBelow = below > Math.min(above, card.scrollHeight + 2 * MARGIN_PX);
  Object.assign(card.style, {
    left: `${Math.max(MARGIN_PX, Math.min(left, innerWidth - card.offsetWidth - MARGIN_PX))}px`,
    top: isBelow ? `${bottom + MARGIN_PX / 2}px` : '',
    bottom: isBelow ? '' : `${innerHeight - top + MARGIN_PX / 2}px`,
    maxHeight: `${(isBelow ? below : above) - MARGIN_PX}px`,
  });
}

function hide(): void {
  clearTimeout(timer);
  shown?.term.removeAttribute('aria-describedby');
  shown = undefined;
  card.hidden = true;
}

async function show(term: HTMLAnchorElement, isPinned: boolean): Promise<void> {
  if (shown?.term !== term) hide();
  clearTimeout(timer);
  shown = { term, isPinned };
  try {
    const page = await (glossary ??= readGlossary(term.pathname));
    if (shown?.term !== term) return;
    definition.replaceChildren(...drawEntry(page.getElementById(term.hash.slice(1))!));
  } catch {
    // Without its entry, a pressed term is the plain link that it always was.
    glossary = undefined;
    return isPinned ? location.assign(term.href) : undefined;
  }
  card.querySelector('a')!.href = term.href;
  card.hidden = false;
  term.setAttribute('aria-describedby', definition.id);
  placeCard();
}

export function listenToTerms(): void {
  addEventListener('pointerover', ({ target, pointerType }) => {
    if (pointerType !== 'mouse' || shown?.isPinned) return;
    const term = termAt(target);
    clearTimeout(timer);
    if (term) timer = setTimeout(show, HOVER_MS, term, false);
    else if (shown && !card.contains(target as Node)) timer = setTimeout(hide, HOVER_MS);
  });
  addEventListener('focusin', ({ target }) => {
    const term = termAt(target);
    if (term?.matches(':focus-visible')) void show(term, false);
    else if (!term && !card.contains(target as Node)) hide();
  });
  addEventListener('click', (event) => {
    const term = termAt(event.target);
    // Enter, and a click with a modifier, still follow the link.
    if (term && (event.detail === 0 || event.ctrlKey || event.metaKey || event.shiftKey)) return;
    if (term) event.preventDefault();
    if (term && !(shown?.term === term && shown.isPinned && event.detail === 1)) void show(term, true);
    else if (!card.contains(event.target as Node)) hide();
  });
  addEventListener('keydown', ({ key }) => key === 'Escape' && hide());
  addEventListener('scroll', placeCard, { passive: true });
}
