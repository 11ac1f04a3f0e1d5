import type { GameFile } from '../engine/files.ts';
import goldenSands from './book-of-golden-sands.json' with { type: 'json' };
import bookOfRa from './book-of-ra-deluxe.json' with { type: 'json' };
import fish from './fish.json' with { type: 'json' };

// TypeScript widens the literals of imported JSON; a test runs every file through the validator instead.
export const FISH = fish as GameFile;
export const GOLDEN_SANDS = goldenSands as GameFile;
export const BOOK_OF_RA = bookOfRa as GameFile;
