import type { Root } from 'hast';
import { visit } from 'unist-util-visit';
import { frenchSpacing } from '../../src/i18n/language.ts';

/** French pages are written with plain spaces; this makes the ones around punctuation unbreakable. */
export function rehypeFrenchSpacing(): (tree: Root, file: { path: string }) => void {
  return (tree, { path }) => {
    if (!/[\\/]docs[\\/]fr[\\/]/.test(path)) return;
    visit(tree, 'text', (node) => {
      node.value = frenchSpacing(node.value);
    });
  };
}
