/** Long enough for any browser to have started reading the file. */
const KEEP_MS = 60_000;

/** `Book of Râ!` becomes `book-of-ra`, so that no name can choose a folder or an extension. */
export function fileStem(name: string): string {
  const plain = name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  return (plain.match(/[\p{L}\p{N}]+/gu) ?? ['game']).join('-').slice(0, 60);
}

export function download(fileName: string, content: string | Blob): void {
  const href = URL.createObjectURL(typeof content === 'string' ? new Blob([content]) : content);
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
