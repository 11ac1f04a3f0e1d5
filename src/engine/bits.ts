import { LIMITS } from './limits.ts';

/** Sets of symbols and of lines are kept in 32-bit words. */
export const WORD_BITS = 32;

export function wordsFor(members: number): number {
  return Math.ceil(members / WORD_BITS);
}

export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

/** The number of rows in each possible mask of rows. */
export const ROW_COUNT = new Uint8Array(1 << LIMITS.height);
for (let rows = 1; rows < ROW_COUNT.length; rows++) ROW_COUNT[rows] = ROW_COUNT[rows >> 1]! + (rows & 1);

/** The members of a mask, numbered from 1. */
export function listBits(mask: number): number[] {
  const members: number[] = [];
  for (let rest = mask; rest !== 0; rest &= rest - 1) members.push(lowestBit(rest) + 1);
  return members;
}

/** A mask of rows for each reel: where a path may go. */
export type OpenRows = Uint16Array;

export const EVERY_ROW: OpenRows = new Uint16Array(LIMITS.reels).fill(0xffff);
