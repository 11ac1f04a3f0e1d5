import { onDemand } from '../on-demand.tsx';

/** Fetched by way of the odds' parts, so that what the two share stays in one file. */
export const TuneSlot = onDemand(async () => (await import('./TunePanel.tsx')).TunePanel);
