// One entry for the page's figures, so that all that only they use is one script, which compresses better than many.
export { default as Cycle } from './Cycle.tsx';
export { default as Retriggers } from './Retriggers.tsx';
export { default as Sampling } from './Sampling.tsx';
