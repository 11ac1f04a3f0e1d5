import type { Element, Root, RootContent } from 'hast';
import { SKIP, visit } from 'unist-util-visit';

/** They are drawn as boxes, after which a browser may break the line whatever follows. */
const BOXES = ['Try', 'Standing'];
const PUNCTUATION = /^[\u00a0\u202f]?[,.:;!?)]+/;

const isBox = (node: RootContent | Root): boolean => 'name' in node && BOXES.includes(String(node.name));

/** Ties a button or a tag in the prose to the punctuation after it, so that no line starts with a comma. */
export function rehypeKeepPunctuation(): (tree: Root) => void {
  return (tree) =>
    visit(tree, (node, index, parent) => {
      const next = parent?.children[index! + 1];
      const marks = isBox(node) && next?.type === 'text' && PUNCTUATION.exec(next.value)?.[0];
      if (!marks) return undefined;
      next.value = next.value.slice(marks.length);
      parent!.children[index!] = {
        type: 'element',
        tagName: 'span',
        properties: { className: ['unbroken'] },
        children: [node as Element, { type: 'text', value: marks }],
      };
      return SKIP;
    });
}
