import { bilingual } from './language.ts';

export const SOLO = bilingual(
  {
    alone: 'Open alone',
    aloneHint: 'Large enough for a projector, with the results hidden until you reveal them',
    wholePage: 'Whole page',
    embed: 'Embed',
    snippet: 'HTML for your own page. It shows this figure as it is now.',
    startHidden: 'Start with the results hidden',
    reveal: 'Reveal the results',
    hide: 'Hide the results',
    hidden: 'The results are hidden. What do you predict?',
    copy: 'Copy',
    copied: 'Copied.',
    notCopied: 'The browser would not copy it. The text is selected, for you to copy.',
  },
  {
    alone: 'Projeter',
    aloneHint: 'La figure seule, en grand, avec ses résultats masqués jusqu’à ce que vous les dévoiliez',
    wholePage: 'Page entière',
    embed: 'Intégrer',
    snippet: 'Code HTML pour votre propre page. Il affiche la figure dans son état actuel.',
    startHidden: 'Masquer les résultats au départ',
    reveal: 'Dévoiler les résultats',
    hide: 'Masquer les résultats',
    hidden: 'Les résultats sont masqués. Quel est votre pronostic ?',
    copy: 'Copier',
    copied: 'Copié.',
    notCopied: 'Le navigateur a refusé la copie. Le texte est sélectionné : copiez-le vous-même.',
  },
);
