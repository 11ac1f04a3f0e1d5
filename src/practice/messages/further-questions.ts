import { type Lang, bilingual, listed } from '../../i18n/language.ts';
import type { Question } from '../question.ts';
import { IDLE } from '../further-rules.ts';

const WORDS = bilingual(
  {
    changing: 'In this game the reels change height on every spin.',
    room: 'How many ways does this screen have room for?',
    drawn:
      'On every spin, each reel draws one of its heights. They are equally likely, and the reels do not affect each other.',
    heights: {
      mean: 'How many ways does a screen have room for, on average?',
      chance: 'What is the chance of the screen with the most ways?',
    },
    rules: {
      fills: 'In this ways game, a wild fills its whole reel.',
      both: 'A run of three reels or more wins from the left or from the right. One that crosses the screen counts once.',
      anywhere: 'This game pays for the number of copies of a symbol, anywhere on the screen.',
      cluster: 'A cluster is made of cells with the same symbol, joined by their sides. It wins from five cells.',
      cascade:
        'A run of three reels or more wins, and its cells go. The others fall, with the two rows that wait above the screen, and it is scored again. Higher cells are empty.',
    },
    idle: 'Shells and stars pay nothing.',
    factors: (factors: string) => `The steps’ factors are ${factors}.`,
    asked: {
      ways: 'How many ways win, in all?',
      cells: 'How many cells does the largest cluster of fish have?',
      bets: 'What does the screen pay, in bets?',
    },
    chain: {
      ways: 'How many ways do the crabs make on the second screen?',
      bets: 'What does the whole chain pay, in bets?',
    },
    reasons: {
      fills: 'Every cell of a wild’s reel counts.',
      both: 'Each end is scored apart.',
      anywhere: 'A symbol’s count, with any wild, picks its column of the table.',
      cluster: 'Only the cells that are joined by a side count together.',
      cascade: 'Each reel takes in as many cells as it lost, the lowest first.',
      room: 'A way takes any one cell of each reel, so the heights multiply.',
      mean: 'The reels are independent, so the mean of the product is the product of the mean heights.',
      chance: 'Count the combinations of heights. They are equally likely, and only one has every reel at its tallest.',
    },
  },
  {
    changing: 'Dans ce jeu, les rouleaux changent de hauteur à chaque tour.',
    room: 'Combien de façons cet écran peut-il contenir ?',
    drawn:
      'À chaque tour, chaque rouleau tire l’une de ses hauteurs. Elles ont toutes la même probabilité, et les rouleaux sont indépendants.',
    heights: {
      mean: 'Combien de façons un écran peut-il contenir, en moyenne ?',
      chance: 'Quelle est la probabilité de l’écran qui a le plus de façons ?',
    },
    rules: {
      fills: 'Dans ce jeu à façons, un Wild remplit tout son rouleau.',
      both: 'Une série d’au moins trois rouleaux gagne par la gauche ou par la droite. Si elle traverse l’écran, elle ne compte qu’une fois.',
      anywhere: 'Ce jeu paie selon le nombre d’exemplaires d’un symbole, où qu’ils soient sur l’écran.',
      cluster:
        'Une grappe est faite de cases au même symbole, reliées par leurs côtés. Elle gagne à partir de cinq cases.',
      cascade:
        'Une série d’au moins trois rouleaux gagne, et ses cases disparaissent. Les autres tombent, avec les deux rangées en attente au-dessus de l’écran, et l’on recompte. Plus haut, tout est vide.',
    },
    idle: 'Coquillages et étoiles ne paient rien.',
    factors: (factors) => `Les facteurs des étapes sont ${factors}.`,
    asked: {
      ways: 'Combien de façons gagnent, en tout ?',
      cells: 'Combien de cases la plus grande grappe de poissons compte-t-elle ?',
      bets: 'Combien cet écran rapporte-t-il, en mises ?',
    },
    chain: {
      ways: 'Combien de façons les crabes forment-ils sur le deuxième écran ?',
      bets: 'Combien toute la chaîne rapporte-t-elle, en mises ?',
    },
    reasons: {
      fills: 'Toutes les cases du rouleau d’un Wild comptent.',
      both: 'Chaque côté se compte à part.',
      anywhere: 'Le nombre d’exemplaires, Wilds compris, désigne la colonne de la table.',
      cluster: 'Seules les cases reliées par un côté comptent ensemble.',
      cascade: 'Chaque rouleau reçoit autant de cases qu’il en a perdu, la plus basse d’abord.',
      room: 'Une façon prend une case quelconque de chaque rouleau : les hauteurs se multiplient.',
      mean: 'Les rouleaux sont indépendants : la moyenne du produit est le produit des hauteurs moyennes.',
      chance:
        'Comptons les combinaisons de hauteurs. Elles ont la même probabilité, et une seule met tous les rouleaux au plus haut.',
    },
  },
);

type FurtherQuestion = Question<'room' | 'heights' | 'spin'>;

/** What is asked, then what is given. */
export function furtherWords(question: FurtherQuestion, lang: Lang): [string, ...(string | false | undefined)[]] {
  const say = WORDS[lang];
  if (question.task === 'room') return [say.room, say.changing];
  if (question.task === 'heights') return [say.heights[question.asked], say.drawn];
  const { rule, screen, asked } = question;
  const factors = question.factors?.map((factor) => `×${factor}`);
  return [
    rule === 'cascade' && asked !== 'cells' ? say.chain[asked] : say.asked[asked],
    say.rules[rule],
    asked === 'bets' && screen.flat().some((id) => IDLE.includes(id)) && say.idle,
    factors && say.factors(listed(lang, factors)),
  ];
}

export function furtherReason(question: FurtherQuestion, lang: Lang): string {
  const { reasons } = WORDS[lang];
  if (question.task === 'room') return reasons.room;
  return reasons[question.task === 'heights' ? question.asked : question.rule];
}
