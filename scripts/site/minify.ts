import { minifySync } from 'vite';
import { OLDEST } from './browsers.ts';

/** A module without its dead code, in syntax that the oldest browsers read. */
export function minified(file: string, source: string): string {
  const { code, errors } = minifySync(file, source, { module: true, compress: { target: OLDEST } });
  if (errors.length > 0) throw new Error(`${file} cannot be minified: ${errors[0]!.message}`);
  return code;
}
