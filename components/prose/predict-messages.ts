import { bilingual } from '../../src/i18n/language.ts';

export const PREDICT = bilingual(
  { predict: 'Predict', guess: 'Your guess', answer: 'The answer' },
  { predict: 'À votre avis', guess: 'Votre pronostic', answer: 'La réponse' },
);
