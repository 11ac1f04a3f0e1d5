import { type Lang, bilingual } from './language.ts';

/** The names of the odds' figures, wherever they are shown. */
export const FIGURE_NAMES = bilingual(
  {
    rtp: 'RTP',
    hitRate: 'Hit rate',
    triggerRate: 'Trigger rate',
    maxPay: 'Top pay',
    sd: 'Standard deviation',
    rounds: 'Rounds',
    rtpSoFar: 'RTP so far',
    convergence: 'The estimate as the rounds add up',
  },
  {
    rtp: 'TRJ',
    hitRate: 'Fréquence de gain',
    triggerRate: 'Fréquence du bonus',
    maxPay: 'Gain maximal',
    sd: 'Écart type',
    rounds: 'Parties',
    rtpSoFar: 'TRJ observé',
    convergence: 'L’estimation au fil des parties',
  },
);

const formats = new Map<string, Intl.NumberFormat>();

/** A number format is slow to make, and a table of odds uses the same few many times. */
function format(value: number, lang: Lang, options: Intl.NumberFormatOptions): string {
  const key = lang + JSON.stringify(options);
  if (!formats.has(key)) formats.set(key, new Intl.NumberFormat(lang, options));
  return formats.get(key)!.format(value).replace('-', '−');
}

/** Keeps two significant digits of a value that `places` would round away. */
function precision(value: number, places: number): Intl.NumberFormatOptions {
  const size = Math.abs(value);
  if (size === 0 || size >= 10 ** -places) return { minimumFractionDigits: places, maximumFractionDigits: places };
  return { maximumSignificantDigits: 2, notation: size < 1e-8 ? 'scientific' : 'standard' };
}

/** A fraction of 1, rounded: `96.02%`. */
export function formatPercent(value: number, lang: Lang, places = 2): string {
  return format(value, lang, { style: 'percent', ...precision(100 * value, places) });
}

/** For an axis, where the digits are few and round. */
export function formatPercentTick(value: number, lang: Lang): string {
  return format(value, lang, { style: 'percent', maximumSignificantDigits: 6 });
}

export function formatDecimal(value: number, lang: Lang, places = 2): string {
  return format(value, lang, { ...precision(value, places), minimumFractionDigits: 0 });
}
