import type { GameFile } from '../engine/files.ts';
import { LIMITS } from '../engine/limits.ts';
import { type Result, attempt, refuse } from '../engine/problem.ts';
import { decodeText } from '../formats/decode.ts';
import { parseGame } from '../formats/game.ts';
import { readJson } from '../formats/json.ts';
import { type ImportedPays, type ImportedStrips, importPays, importStrips } from '../formats/sheets/import.ts';
import type { SheetSource } from '../formats/sheets/open/index.ts';
import type { SheetOptions } from '../formats/sheets/options.ts';
import type { SheetProblem } from '../formats/sheets/problem.ts';

export type Upload =
  | { kind: 'pays' | 'strips'; read: Result<ImportedPays | ImportedStrips, SheetProblem> }
  | { kind: 'game'; read: Result<GameFile> }
  /** A file may hold a list of rounds. They are checked against the game when one is applied. */
  | { kind: 'round'; read: Result<unknown[]> };

export type UploadKind = Upload['kind'];

function textOf(source: SheetSource): string {
  if (source.length > LIMITS.fileBytes) refuse({ code: 'file-too-large' });
  return typeof source === 'string' ? source : decodeText(source).text;
}

function readRounds(text: string): unknown[] {
  const rounds = [readJson(text)].flat();
  return rounds.length > 0 ? rounds : refuse({ code: 'empty-file' });
}

/** By field names rather than by parsing, so that a broken game file is reported as one. */
function ownKind(text: string): UploadKind | undefined {
  if (!/^\s*[[{]/.test(text)) return undefined;
  if (/"screens"\s*:/.test(text)) return 'round';
  return /"(format|heights)"\s*:/.test(text) ? 'game' : undefined;
}

/** A table of small numbers can pass for either, so headings count first, then whatever reads at all. */
async function readEitherSheet(source: SheetSource, options: SheetOptions): Promise<Upload> {
  const pays = { kind: 'pays' as const, read: await importPays(source, options) };
  if (pays.read.ok && pays.read.value.reading.headings.length > 0) return pays;
  const strips = { kind: 'strips' as const, read: await importStrips(source, options) };
  if (strips.read.ok && strips.read.value.reading.headings.length > 0) return strips;
  return !pays.read.ok && pays.read.problem.code === 'no-paytable' ? strips : pays;
}

/** Without a `kind`, it proposes one. It rejects only if a reader cannot be loaded. */
export async function readUpload(source: SheetSource, options: SheetOptions, kind?: UploadKind): Promise<Upload> {
  const text = attempt(() => textOf(source));
  if (!text.ok) return { kind: kind ?? 'game', read: text };
  switch (kind ?? ownKind(text.value)) {
    case 'game':
      return { kind: 'game', read: parseGame(text.value) };
    case 'round':
      return { kind: 'round', read: attempt(() => readRounds(text.value)) };
    case 'pays':
      return { kind: 'pays', read: await importPays(source, options) };
    case 'strips':
      return { kind: 'strips', read: await importStrips(source, options) };
    case undefined:
      return readEitherSheet(source, options);
  }
}
