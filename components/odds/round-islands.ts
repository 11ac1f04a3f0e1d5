// As `islands.ts`, for the page on whole rounds.
export { default as BigWins } from './BigWins.tsx';
export { default as Evenings } from './Evenings.tsx';
export { default as TypicalBonus } from './TypicalBonus.tsx';
