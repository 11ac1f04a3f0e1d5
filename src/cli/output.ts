import { accessSync, constants, existsSync, writeFileSync } from 'node:fs';
import { dirname, sep } from 'node:path';
import { Failure } from './terminal.ts';

const UNWRITABLE: Record<string, string> = {
  EEXIST: 'This file already exists',
  ENOENT: 'There is no such folder',
  ENOTDIR: 'There is no such folder',
  EACCES: 'You may not write in this folder',
  ENOSPC: 'This disk is full',
};

function refusePath(path: string, code = ''): never {
  throw new Failure(`${path}: ${UNWRITABLE[code] ?? `The file cannot be written (${code})`}. Name another.`);
}

function writing(path: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    refusePath(path, (error as NodeJS.ErrnoException).code);
  }
}

/** For before long work, whose result would otherwise be lost. */
export function checkCanCreate(path: string): void {
  if (existsSync(path)) refusePath(path, 'EEXIST');
  writing(path, () => accessSync(dirname(path) + sep, constants.W_OK));
}

/** Never replaces a file. */
export function createFile(path: string, content: string | Uint8Array): void {
  writing(path, () => writeFileSync(path, content, { flag: 'wx' }));
}
