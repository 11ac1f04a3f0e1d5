import type { MissOf, MissSearch, MissSentences } from '../../explain/misses.ts';
import { bilingual } from '../../i18n/language.ts';
import { type CountMiss, countMisses } from '../counts/misses.ts';
import { takeCluster } from './rule.ts';

export type ClusterMiss = MissOf<'not-joined', { count: number; largest: number; needs: number }>;

export function clusterMisses(search: MissSearch): (ClusterMiss | CountMiss)[] {
  return countMisses<ClusterMiss>(search, ({ symbol, count, needs, rows }) => {
    let largest = 0;
    while (rows.some(Boolean)) largest = Math.max(largest, takeCluster(rows, rows.slice(), rows.length));
    return largest < needs ? [{ kind: 'not-joined', symbol, count, largest, needs }] : [];
  });
}

export const CLUSTER_MISSES = bilingual<MissSentences<ClusterMiss>>(
  {
    'not-joined': ({ count, largest, needs }, name) =>
      `${name}: ${count} on the screen, but its largest cluster has ${largest}, and it takes ${needs} joined side to side.`,
  },
  {
    'not-joined': ({ count, largest, needs }, name) =>
      `${name} : ${count} à l’écran, mais sa plus grande grappe en compte ${largest}, or il en faut ${needs} qui se touchent par un côté.`,
  },
);
