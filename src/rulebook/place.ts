import type { Problem } from '../engine/problem.ts';
import { type Lang, bilingual } from '../i18n/language.ts';
import { clipped } from '../i18n/sentences.ts';

const NOUNS = bilingual(
  {
    round: 'round',
    screen: 'screen',
    reel: 'reel',
    row: 'row',
    line: 'line',
    stop: 'stop',
    symbol: 'symbol',
    step: 'step',
    item: 'item',
  },
  {
    round: 'partie',
    screen: 'écran',
    reel: 'rouleau',
    row: 'rangée',
    line: 'ligne',
    stop: 'arrêt',
    symbol: 'symbole',
    step: 'étape',
    item: 'élément',
  },
);
type Noun = keyof (typeof NOUNS)['en'];

/** What the positions count in each list, from the outside in. */
const POSITIONS = new Map<string, Noun[]>([
  ['', ['round']],
  ['screens', ['screen', 'reel', 'row']],
  ['lines', ['line', 'reel']],
  ['symbols', ['symbol']],
  ['heights', ['reel']],
  ['heightWeights', ['reel']],
  ['above', ['screen', 'reel']],
  ['cascade.factors', ['step']],
  ['cascade.freeFactors', ['step']],
  ['stopWeights.base', ['reel', 'stop']],
  ['stopWeights.free', ['reel', 'stop']],
  ['start.stored', ['reel']],
  ['strips.base', ['reel', 'stop']],
  ['strips.free', ['reel', 'stop']],
]);

/** `screen 2, reel 3, row 1` or `symbol 4 (wild), pays.3`: positions from 1, and fields by their names in the file. */
export function describePlace(
  { path, symbol }: Problem<unknown>,
  lang: Lang,
  nameField: (field: string) => string = String,
): string {
  const parts: string[] = [];
  let field = '';
  let nouns: Noun[] = [];
  for (const step of path) {
    if (typeof step === 'string') {
      field += (field && '.') + clipped(step);
      continue;
    }
    if (field || parts.length === 0) nouns = [...(POSITIONS.get(field) ?? [])];
    const noun = nouns.shift() ?? 'item';
    if (field && field !== `${noun}s`) parts.push(nameField(field));
    field = '';
    const name = noun === 'symbol' && symbol ? ` (${clipped(symbol)})` : '';
    parts.push(`${NOUNS[lang][noun]} ${step + 1}${name}`);
  }
  return [...parts, field && nameField(field)].filter(Boolean).join(', ');
}
