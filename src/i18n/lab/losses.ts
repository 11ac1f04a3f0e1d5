import type { Path } from '../../engine/problem.ts';
import type { LabDocument } from '../../lab/document.ts';
import { blankOf, hasRoomForBlank, idsOf, isBlank } from '../../lab/fit.ts';
import { type Step, lossesOf } from '../../lab/losses.ts';
import { type Lang, bilingual, plural } from '../language.ts';
import { formatWhole } from '../numbers.ts';
import { nameField } from './places.ts';

const LOSSES = bilingual(
  {
    lost: (parts: string[]) => `This edit removed or replaced: ${parts.join('; ')}.`,
    cells: ['filled cell', 'filled cells'] as [string, string],
    stops: ['stop of the strips', 'stops of the strips'] as [string, string],
    blankAdded: (id: string) => `The game had no empty symbol, so one called “${id}” was added.`,
    noRoom: 'The game has no room for an empty symbol, so the new cells show symbols that can win.',
  },
  {
    lost: (parts) => `Cette modification a retiré ou remplacé : ${parts.join(' ; ')}.`,
    cells: ['case remplie', 'cases remplies'],
    stops: ['arrêt des bandes', 'arrêts des bandes'],
    blankAdded: (id) => `Le jeu n’avait pas de symbole vide : « ${id} » y a été ajouté.`,
    noRoom:
      'Le jeu n’a plus de place pour un symbole vide : les nouvelles cases portent des symboles qui peuvent gagner.',
  },
);

const MOST_NAMES = 3;

const cellsIn = ({ round }: LabDocument): number => round.screens.flat(2).length;
const firstFew = (names: string[]): string =>
  names.slice(0, MOST_NAMES).join(', ') + (names.length > MOST_NAMES ? '…' : '');

/** Cells and stops are counted; a setting is named once, with the symbols that lost it. */
function nameLosses(losses: Path[], { before, after }: Step, nameOf: (id: string) => string, lang: Lang): string[] {
  const counts = { cells: 0, stops: 0 };
  const owners = new Map<string, Set<string>>();
  for (const [top, ...path] of losses) {
    if (path[0] === 'screens' || path[0] === 'strips') {
      counts[path[0] === 'screens' ? 'cells' : 'stops']++;
      continue;
    }
    const id = path[0] === 'symbols' ? before.game.symbols[Number(path[1])]!.id : undefined;
    const steps = id === undefined ? path : idsOf(after.game).includes(id) ? path.slice(2) : ['symbols'];
    const name = nameField(steps.join('.') || String(top), lang);
    const ids = owners.get(name) ?? new Set();
    owners.set(name, id === undefined ? ids : ids.add(id));
  }
  return [
    ...[...owners].map(([name, ids]) => (ids.size > 0 ? `${name} (${firstFew([...ids].map(nameOf))})` : name)),
    ...(['cells', 'stops'] as const)
      .filter((kind) => counts[kind] > 0)
      .map((kind) => `${formatWhole(counts[kind], lang)} ${plural(lang, counts[kind], ...LOSSES[lang][kind])}`),
  ];
}

/** Sentences for whatever an edit did besides its aim. `nameOf` names the symbols as they were before it. */
export function describeSideEffects(step: Step, nameOf: (id: string) => string, lang: Lang): string[] {
  const say = LOSSES[lang];
  const { before, after } = step;
  const parts = nameLosses(lossesOf(step), step, nameOf, lang);
  const blank = blankOf(before.game);
  const gainsBlank =
    !idsOf(before.game).includes(blank) && idsOf(after.game, isBlank).includes(blank) && !step.aims?.includes('game');
  return [
    ...(parts.length > 0 ? [say.lost(parts)] : []),
    ...(gainsBlank ? [say.blankAdded(blank)] : []),
    ...(!hasRoomForBlank(after.game) && cellsIn(after) > cellsIn(step.base) ? [say.noRoom] : []),
  ];
}
