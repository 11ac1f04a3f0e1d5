import { textDecode } from '@borewit/text-codec';

function utf16Encoding([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return undefined;
}

export interface DecodedText {
  text: string;
  encoding: string;
}

/**
 * Text as editors and spreadsheets save it: UTF-8 or UTF-16, with or without a mark, else Windows-1252.
 * Detection libraries go by the statistics of prose, and misread a table that has one accent.
 */
export function decodeText(bytes: Uint8Array): DecodedText {
  const utf16 = utf16Encoding(bytes);
  if (utf16) return { text: new TextDecoder(utf16).decode(bytes), encoding: utf16 };
  try {
    return { text: new TextDecoder('utf-8', { fatal: true }).decode(bytes), encoding: 'utf-8' };
  } catch {
    // The TextDecoder of Node 20 takes Windows-1252 for Latin-1.
    return { text: textDecode(bytes, 'windows-1252'), encoding: 'windows-1252' };
  }
}
