import type { MissOf, MissSearch, MissSentences } from '../../explain/misses.ts';
import { bilingual } from '../../i18n/language.ts';
import { type CountMiss, type Loser, countMisses } from '../counts/misses.ts';
import { WITH_WILDS } from '../counts/working.ts';
import { takeCluster } from './rule.ts';

export type ClusterMiss = MissOf<'not-joined', Loser & { largest: number }>;

export function clusterMisses(search: MissSearch): (ClusterMiss | CountMiss)[] {
  return countMisses<ClusterMiss>(search, (loser, rows) => {
    let largest = 0;
    while (rows.some(Boolean)) largest = Math.max(largest, takeCluster(rows, rows.slice(), rows.length));
    return largest < loser.needs ? [{ kind: 'not-joined', ...loser, largest }] : [];
  });
}

export const CLUSTER_MISSES = bilingual<MissSentences<ClusterMiss>>(
  {
    'not-joined': ({ count, wilds, largest, needs }, name) =>
      `${name}: ${count} on the screen${WITH_WILDS.en(wilds)}, but its largest cluster has ${largest}, and it takes ${needs} joined side to side.`,
  },
  {
    'not-joined': ({ count, wilds, largest, needs }, name) =>
      `${name} : ${count} à l’écran${WITH_WILDS.fr(wilds)}, mais sa plus grande grappe en compte ${largest}, or il en faut ${needs} qui se touchent par un côté.`,
  },
);
