import { sum } from '../../engine/amount.ts';
import type { Spin } from '../../engine/play.ts';
import { type Lang, bilingual } from '../../i18n/language.ts';
import { formatFigure, formatQuantity } from '../../i18n/numbers.ts';
import { quantity } from '../../i18n/quantity.ts';

const MOST_TERMS = 8;

const CHAIN = bilingual(
  (terms: string, total: string) => `The chain pays ${terms} = ${total}.`,
  (terms, total) => `La chaîne rapporte ${terms} = ${total}.`,
);

/** How a spin's pay adds up, where more than its first step wins. */
export function describeChain({ wins, pay }: Spin, lang: Lang): string | undefined {
  const steps = wins.at(-1)?.step ?? 0;
  if (steps < 2) return undefined;
  const terms = Array.from({ length: Math.min(steps, MOST_TERMS) }, (_, at) =>
    formatFigure(quantity('bets', sum(wins.flatMap((win) => (win.step === at + 1 ? win.pay : [])))), lang),
  );
  return CHAIN[lang](
    [...terms, ...(steps > MOST_TERMS ? ['…'] : [])].join(' + '),
    formatQuantity(quantity('bets', pay), lang),
  );
}
