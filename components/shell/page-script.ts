import { currentQuery, onEdits, readEdits, saveEdits } from '../../src/browser/address-bar.ts';
import { isolate } from '../../src/browser/isolate.ts';
import type { Edits } from '../../src/formats/link.ts';
import { editedIds, isKnownVersion } from '../../src/formats/query.ts';
import { SOLO_KEY } from '../../src/formats/solo.ts';

// What a page does outside its islands: it loads worked examples, shows a figure alone, and owns up to a link that it
// cannot read.

const buttons = [...document.querySelectorAll<HTMLElement>('[data-scenario]')];
const figureId = (button: HTMLElement): string => button.dataset.scenario!.split('/')[0]!;
const findFigure = (id: string): HTMLElement | null => document.getElementById(`figure-${id}`);

function markLoaded(id: string): void {
  const edits = JSON.stringify(readEdits(id));
  for (const button of buttons.filter((one) => figureId(one) === id)) {
    button.ariaCurrent = String(button.dataset.edits === edits);
  }
}

const backButton = document.getElementById('back-to-text')!;
let wayBack: IntersectionObserver | undefined;

function glideTo(element: HTMLElement, block: ScrollLogicalPosition): void {
  element.scrollIntoView({
    block,
    behavior: matchMedia('(prefers-reduced-motion: reduce)').matches ? 'auto' : 'smooth',
  });
}

/** Shows the way back for as long as the figure is in view and the sentence is not. */
function offerWayBack(button: HTMLElement, figure: HTMLElement): void {
  const inView = new Map<Element, boolean>();
  wayBack?.disconnect();
  wayBack = new IntersectionObserver((changes) => {
    for (const { target, isIntersecting } of changes) inView.set(target, isIntersecting);
    backButton.hidden = !inView.get(figure) || inView.get(button) === true;
  });
  for (const element of [button, figure]) wayBack.observe(element);
  backButton.onclick = () => {
    wayBack?.disconnect();
    backButton.hidden = true;
    button.focus({ preventScroll: true });
    glideTo(button, 'center');
  };
}

/** On a narrow screen the figure may be out of sight, and a click must be seen to do something. */
function reveal(figure: HTMLElement, button: HTMLElement): void {
  const { top, bottom } = figure.getBoundingClientRect();
  if (top < innerHeight / 2 && bottom > innerHeight / 2) return;
  glideTo(figure, 'nearest');
  offerWayBack(button, figure);
}

for (const button of buttons) {
  button.addEventListener('click', () => {
    saveEdits(figureId(button), JSON.parse(button.dataset.edits!) as Edits, true);
    reveal(findFigure(figureId(button))!, button);
  });
}
onEdits(markLoaded);
new Set(buttons.map(figureId)).forEach((id) => markLoaded(id));

const query = currentQuery();
const soloIds = query.getAll(SOLO_KEY).slice(0, 1);
const [soloFigure] = soloIds.map(findFigure);
if (soloFigure) isolate(soloFigure, ...document.querySelectorAll('h1, .stray-link'));
else delete document.documentElement.dataset.solo;

if (!isKnownVersion(query) || ![...editedIds(query), ...soloIds].every(findFigure)) {
  document.querySelector('.stray-link')?.removeAttribute('hidden');
}
