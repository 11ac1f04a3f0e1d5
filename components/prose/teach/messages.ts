import { bilingual } from '../../../src/i18n/language.ts';

export const CUES = bilingual(
  { say: 'Say', ask: 'Ask', expect: 'Expect', watch: 'Watch for', do: 'Do' },
  { say: 'Dire', ask: 'Demander', expect: 'Réponse', watch: 'À guetter', do: 'Faire' },
);
