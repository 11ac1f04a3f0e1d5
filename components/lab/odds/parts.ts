// Fetched as one file: apart, these and what they share make a dozen small ones, which compress badly.

export { GameRtp } from '../design/GameRtp.tsx';
export { TuneSlot } from '../design/TuneSlot.ts';
export { StripsPanel } from '../strips/StripsPanel.tsx';
export { OddsComparison } from './OddsComparison.tsx';
export { OddsPanel } from './OddsPanel.tsx';
export { RtpHeadline } from './RtpHeadline.tsx';
