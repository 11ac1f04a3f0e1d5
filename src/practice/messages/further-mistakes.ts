import { bilingual } from '../../i18n/language.ts';
import type { FurtherKind } from '../question.ts';
import type { FurtherMistake } from '../solution.ts';

export const FURTHER_LESSONS = bilingual<Record<FurtherMistake | FurtherKind, [name: string, lesson: string]>>(
  {
    'tallest-assumed': [
      'Taking every reel at its tallest',
      'The advertised number of ways needs every reel at its greatest height at once. Most screens are smaller.',
    ],
    'room-for-ways': [
      'Counting the cells instead of the fish',
      'The heights give the ways that the screen has room for. A win multiplies only the cells that hold its symbol.',
    ],
    midpoint: [
      'Going halfway between the fewest and the most',
      'Small screens are more common than large ones, so the mean lies below the midpoint. Multiply the mean heights.',
    ],
    'one-reel': [
      'Using the chance of one reel',
      'All the reels must be at their tallest together. Each draws its height apart, so the chances multiply.',
    ],
    'not-filled': [
      'Counting the wild as one cell',
      'This wild fills its reel. Every cell of that reel counts, so the reel’s count is its height.',
    ],
    'one-end': [
      'Reading from the left only',
      'In this game a run may also start on the last reel and go left. Look from both ends, and add the wins.',
    ],
    doubled: [
      'Doubling the win from the left',
      'The other end has its own symbols, so it may win more, less or nothing. Count it apart.',
    ],
    'paid-twice': [
      'Counting a full run twice',
      'A run across every reel is the same run from either end, so it counts once.',
    ],
    'wild-spent': [
      'Using the wild only once',
      'A wild is not used up. It counts in the win of every symbol that it can help.',
    ],
    'run-needed': [
      'Looking for a run',
      'This game has no runs. A reel without the symbol stops nothing: only the number of copies matters.',
    ],
    'rate-per-copy': [
      'Paying the rate for each copy',
      'The rate is for the whole group. The number of copies only chooses its column in the table.',
    ],
    'tiers-added': [
      'Paying the smaller counts as well',
      'A group earns one rate, the one in its own column. The rates to its left are not added.',
    ],
    'corner-joined': [
      'Joining cells at a corner',
      'Cells of a cluster share a side. Two that touch only at a corner are not joined.',
    ],
    'all-counted': [
      'Counting every copy on the screen',
      'Only copies that are joined count together. Each cluster is measured, and paid, apart.',
    ],
    'first-step-only': [
      'Stopping at the first screen',
      'Once the cells have fallen, the new screen is scored too, and so on until nothing wins.',
    ],
    'ladder-ignored': [
      'Leaving out the steps’ factors',
      'Each step has its own factor, which multiplies the win of that step.',
    ],
    'ladder-on-all': [
      'Applying the last factor to the whole chain',
      'A factor belongs to its own step. Earlier wins keep the factors that they had.',
    ],
    'refill-from-top': [
      'Letting the wrong cell fall',
      'The waiting cells keep their order. The lowest, just above the screen, comes in first.',
    ],
    'no-refill': [
      'Forgetting the cells above',
      'A reel takes in as many cells from above as it has lost, and they count on the next screen.',
    ],

    heights: [
      'Changing heights',
      'Multiply one number for each reel: its height for the ways that fit, its copies for the ways that win, its mean height for the mean, or its chance of a height for the chance of a screen.',
    ],
    fills: ['A wild that fills', 'Count the wild’s reel as full. Then find the run and multiply its counts as usual.'],
    both: [
      'From both ends',
      'Find the runs from the first reel, then those from the last, and add their wins. A run across every reel counts once.',
    ],
    anywhere: [
      'Counting anywhere',
      'Count each symbol over the whole screen, wilds included, and read one rate for it in the table.',
    ],
    cluster: [
      'Clusters',
      'Start on one copy and take in every copy or wild that shares a side with those you have. Each cluster is paid apart, by its size.',
    ],
    cascade: [
      'Cascades',
      'Score the screen, take out the cells that won, and let as many fall in from above. Score the new screen in the same way.',
    ],
  },
  {
    'tallest-assumed': [
      'Prendre tous les rouleaux au plus haut',
      'Le nombre de façons annoncé suppose tous les rouleaux à leur hauteur maximale en même temps. La plupart des écrans sont plus petits.',
    ],
    'room-for-ways': [
      'Compter les cases au lieu des poissons',
      'Les hauteurs donnent les façons que l’écran peut contenir. Pour un gain, on ne multiplie que les cases qui portent le symbole.',
    ],
    midpoint: [
      'Prendre le milieu entre le minimum et le maximum',
      'Les petits écrans sont plus fréquents que les grands : la moyenne est en dessous du milieu. Multipliez les hauteurs moyennes.',
    ],
    'one-reel': [
      'Prendre la probabilité d’un seul rouleau',
      'Tous les rouleaux doivent être au plus haut à la fois. Chacun tire sa hauteur à part : les probabilités se multiplient.',
    ],
    'not-filled': [
      'Compter le Wild pour une seule case',
      'Ce Wild remplit son rouleau. Toutes les cases y comptent : le rouleau vaut donc sa hauteur.',
    ],
    'one-end': [
      'Ne lire que depuis la gauche',
      'Dans ce jeu, une série peut aussi partir du dernier rouleau. Regardez des deux côtés, puis additionnez les gains.',
    ],
    doubled: [
      'Doubler le gain de gauche',
      'L’autre côté a ses propres symboles : il peut gagner plus, moins ou rien. Comptez-le à part.',
    ],
    'paid-twice': [
      'Compter deux fois une série complète',
      'Une série qui traverse tout l’écran est la même dans les deux sens : elle ne compte qu’une fois.',
    ],
    'wild-spent': [
      'N’utiliser le Wild qu’une fois',
      'Un Wild ne s’use pas. Il compte dans le gain de chaque symbole qu’il peut aider.',
    ],
    'run-needed': [
      'Chercher une série',
      'Ce jeu n’a pas de séries. Un rouleau sans le symbole n’arrête rien : seul compte le nombre d’exemplaires.',
    ],
    'rate-per-copy': [
      'Payer le taux pour chaque exemplaire',
      'Le taux vaut pour tout le groupe. Le nombre d’exemplaires sert seulement à choisir la colonne de la table.',
    ],
    'tiers-added': [
      'Payer aussi les paliers inférieurs',
      'Un groupe ne rapporte qu’un taux, celui de sa colonne. Les taux précédents ne s’y ajoutent pas.',
    ],
    'corner-joined': [
      'Relier des cases par un coin',
      'Les cases d’une grappe ont un côté en commun. Se toucher par un coin ne suffit pas.',
    ],
    'all-counted': [
      'Compter tous les exemplaires de l’écran',
      'Seuls les exemplaires reliés comptent ensemble. Chaque grappe est mesurée, et payée, à part.',
    ],
    'first-step-only': [
      'S’arrêter au premier écran',
      'Une fois les cases tombées, le nouvel écran est compté à son tour, et ainsi de suite jusqu’à ce que plus rien ne gagne.',
    ],
    'ladder-ignored': [
      'Oublier les facteurs des étapes',
      'Chaque étape a son facteur, qui multiplie le gain de cette étape.',
    ],
    'ladder-on-all': [
      'Appliquer le dernier facteur à toute la chaîne',
      'Un facteur ne vaut que pour son étape. Les gains précédents gardent le leur.',
    ],
    'refill-from-top': [
      'Faire tomber la mauvaise case',
      'Les cases en attente gardent leur ordre. La plus basse, juste au-dessus de l’écran, entre la première.',
    ],
    'no-refill': [
      'Oublier les cases du dessus',
      'Un rouleau reçoit d’en haut autant de cases qu’il en a perdu, et elles comptent sur l’écran suivant.',
    ],

    heights: [
      'Hauteurs variables',
      'On multiplie toujours un nombre par rouleau : sa hauteur pour les façons possibles, ses exemplaires pour les façons gagnantes, sa hauteur moyenne pour la moyenne, la probabilité de sa hauteur pour celle d’un écran.',
    ],
    fills: [
      'Un Wild qui remplit',
      'Comptez le rouleau du Wild comme plein. Trouvez ensuite la série et multipliez comme d’habitude.',
    ],
    both: [
      'Dans les deux sens',
      'Cherchez les séries depuis le premier rouleau, puis depuis le dernier, et additionnez leurs gains. Une série qui traverse l’écran ne compte qu’une fois.',
    ],
    anywhere: [
      'Compter partout',
      'Comptez chaque symbole sur tout l’écran, Wilds compris, puis lisez son taux dans la table.',
    ],
    cluster: [
      'Grappes',
      'Partez d’un exemplaire et ajoutez chaque exemplaire ou Wild qui touche les précédents par un côté. Chaque grappe est payée à part, selon sa taille.',
    ],
    cascade: [
      'Cascades',
      'Comptez l’écran, retirez les cases gagnantes et faites-en tomber autant d’en haut. Comptez le nouvel écran de la même manière.',
    ],
  },
);
