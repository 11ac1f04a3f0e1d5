import { LIMITS } from '../../engine/limits.ts';
import type { CommonCause, Counted, ValueKind } from '../../engine/problem.ts';
import { listed, plural } from '../../i18n/language.ts';
import { formatWhole } from '../../i18n/numbers.ts';
import { type Sentences, clipped } from '../../i18n/sentences.ts';

const quoted = (text: string): string => `« ${clipped(text)} »`;
const whole = (value: number): string => formatWhole(value, 'fr');
const meant = (suggestion: string | undefined, otherwise: string): string =>
  suggestion ? `Vouliez-vous dire ${quoted(suggestion)} ?` : otherwise;

const KINDS: Record<ValueKind, string> = {
  object: 'un objet, entre { }',
  list: 'une liste, entre [ ]',
  text: 'un texte, entre guillemets',
  amount: 'un montant, comme 0.35 ou "1/3"',
  flag: 'true ou false',
  label: 'un texte, ou un texte par langue',
};

const COUNTED: Record<Counted, string> = {
  reels: 'de rouleaux',
  symbols: 'de symboles',
  lines: 'de lignes',
  stops: 'd’arrêts',
  cells: 'de cases',
};

export const fr: Sentences<CommonCause> = {
  'empty-file': () => 'Le fichier est vide. Il devrait contenir du JSON.',
  'file-too-large': () => 'La limite de 5 Mo par fichier est dépassée.',
  'too-deep': ({ most }) =>
    `Les listes et les objets sont imbriqués au-delà de la limite de ${most} niveaux. Simplifiez leur structure.`,
  'bad-json': ({ line, column, cutOff }) =>
    cutOff
      ? `Le JSON s’interrompt à la ligne ${line}. Le fichier est peut-être tronqué : vérifiez ses derniers guillemets et crochets.`
      : `Le JSON est incorrect à la ligne ${line}, colonne ${column}. Vérifiez-y les guillemets et les crochets ; le JSON n’admet ni commentaire ni virgule après le dernier élément.`,
  'duplicate-field': ({ field }) => `Le champ ${quoted(field)} figure deux fois. N’en gardez qu’un.`,
  'newer-format': ({ format }) =>
    `Le format ${format} vient d’une version plus récente de Reelmath. Mettez Reelmath à jour pour ouvrir ce fichier.`,
  'unknown-field': ({ field, suggestion }) =>
    `Champ ${quoted(field)} inconnu. ${meant(suggestion, 'Retirez-le, ou mettez Reelmath à jour s’il vient d’une version plus récente.')}`,
  'missing-field': () => 'Ce champ est obligatoire. Ajoutez-le.',
  'wrong-kind': ({ expected }) => `Il faut ici ${KINDS[expected]}.`,
  'not-a-choice': ({ choices }) => `Il faut ici ${listed('fr', choices, 'disjunction')}.`,
  'not-whole': ({ min, max }) => `Il faut un nombre entier de ${whole(min)} à ${whole(max)}.`,
  'bad-count': ({ counted, min, max }) =>
    `Le nombre ${COUNTED[counted]} doit aller de ${min} à la limite de ${whole(max)}.`,
  'too-many-items': ({ most }) => `Cette liste dépasse sa limite de ${whole(most)} éléments.`,
  'wrong-length': ({ found, length }) => `Cette liste doit compter ${length} éléments, et en compte ${found}.`,
  'not-an-amount': ({ text }) =>
    `${text ? `${quoted(text)} n’est pas un nombre` : 'Il faut un nombre'}. Écrivez par exemple 2 ou 0,35 ou 1/3.`,
  'ambiguous-number': ({ text }) =>
    `${quoted(text)} peut se lire de deux manières. Écrivez ${text.replace('.', '')} ou ${text.replace('.', ',')}.`,
  'inexact-number': ({ text }) =>
    `${clipped(text)} dépasse les ${LIMITS.numberDigits} chiffres significatifs qu’un nombre JSON conserve. Mettez-le entre guillemets.`,
  'amount-too-long': () => `Ce montant dépasse la limite de ${LIMITS.amountDigits} chiffres.`,
  'not-positive': () => 'Il faut un nombre supérieur à 0.',
  negative: () => 'Ce nombre ne peut pas être négatif. Écrivez 0 ou plus.',
  'not-a-chance': () => 'Une probabilité est comprise entre 0 et 100 %.',
  'bad-id': () => 'Un identifiant compte au moins un caractère, et aucun point.',
  'bad-key': ({ key }) =>
    `${quoted(key)} n’est ni une longueur de série ni un effectif. Écrivez un entier à partir de 1, comme "3".`,
  'duplicate-symbol': ({ id }) => `Deux symboles portent l’identifiant ${quoted(id)}. Renommez l’un des deux.`,
  'unknown-symbol': ({ id, suggestion }) =>
    `Le jeu n’a pas de symbole ${quoted(id)}. ${meant(suggestion, 'Prenez l’un de ses identifiants, ou ajoutez celui-ci à ses symboles.')}`,
  'other-mode': ({ modes }) =>
    `Ce champ est réservé au mode ${listed('fr', modes.map(quoted), 'disjunction')}. Retirez-le, ou changez de mode.`,
  'one-per-reel': ({ found, reels }) =>
    `Le jeu a ${reels} rouleaux, mais cette liste en donne ${found}. Il faut une entrée par rouleau.`,
  'wrong-height': ({ found, height }) =>
    `Ce rouleau a ${height} ${plural('fr', height, 'case', 'cases')}, mais la liste en donne ${found}. Il faut un symbole par case.`,
  'unlisted-height': ({ found, heights }) =>
    `Ce rouleau a ${listed('fr', heights, 'disjunction')} cases, mais la liste en donne ${found}. Prenez l’une de ses hauteurs.`,
  'no-weight': () => 'Tous ces poids sont nuls : rien ne pourrait être tiré. Augmentez-en au moins un.',
  'cell-off-screen': () => 'L’une de ces cases sort de l’écran.',
  'exclusive-fields': ({ other }) => `Ce champ exclut ${quoted(other)}. Ne gardez que l’un des deux.`,
  'needs-game-field': ({ field }) =>
    `Il faut pour cela un jeu doté de ${quoted(field)}. Retirez ce champ, ou complétez le jeu.`,
  'no-screens': () => 'Une partie compte au moins un écran.',
  'no-spin-left': () =>
    'Il ne reste aucun tour gratuit pour cet écran. Retirez-le, ou faites gagner des tours plus tôt.',
  'unclosed-quote': () => 'Un guillemet est ouvert et jamais refermé.',
  'too-large-to-be-exact': ({ amount, fraction }) =>
    `${amount ? `Avec ${clipped(amount)}, un` : 'Un'} gain dépasserait la limite du calcul exact, soit 2⁵³ fois la plus petite unité du jeu. ${fraction ? `S’il s’agit de ${fraction}, écrivez "${fraction}".` : 'Réduisez les taux, les facteurs ou les décimales.'}`,
};
