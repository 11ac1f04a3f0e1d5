// Fetched as one file: apart, these and what they share make a dozen small ones, which compress badly.

import { onDemand } from '../on-demand.tsx';

export { GameRtp } from '../design/GameRtp.tsx';
export { StripsPanel } from '../strips/StripsPanel.tsx';
export { OddsComparison } from './OddsComparison.tsx';
export { OddsPanel } from './OddsPanel.tsx';
export { RtpHeadline } from './RtpHeadline.tsx';

// Fetched later still, but by way of this file, so that what they share with it stays in it.
export const TunePanel = onDemand(async () => (await import('../design/TunePanel.tsx')).TunePanel);
export const RateSweep = onDemand(async () => (await import('./RateSweep.tsx')).RateSweep);
