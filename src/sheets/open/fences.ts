const isFence = (line: string): boolean => /^ *(```|~~~)/.test(line);

/** The line under a Markdown table's headings. */
export const isRule = (line: string): boolean => /^[-|:+ \t]+$/.test(line) && line.includes('|') && line.includes('-');

/** Text copied from a chat or a README: what its code fence holds, with every line in its place. */
export function unfenced(text: string): string {
  if (!/^ *(```|~~~)/m.test(text)) return text;
  const lines = text.split('\n');
  const keepsOutside = lines.some(isRule);
  let isInside = false;
  const kept = lines.map((line) => {
    if (isFence(line)) isInside = !isInside;
    return !isFence(line) && (isInside || keepsOutside) ? line : '';
  });
  return kept.join('\n');
}
