import { LineCounter, isAlias, isMap, isScalar, isSeq, parseAllDocuments } from 'yaml';
import { LIMITS } from '../../../engine/limits.ts';
import { checkSize, cleaned } from '../grid.ts';
import { SHEET_LIMITS, TOO_MANY_STOPS } from '../limits.ts';
import { refuseSheet } from '../problem.ts';
import { type Tree, isCell } from '../tree.ts';

/** The tree, and the number of values in it once every alias is written out. */
interface Sized {
  tree: Tree;
  size: number;
}

function treeReader(rowAt: (offset: number) => number): (node: unknown) => Sized {
  const anchors = new Map<string, Sized>();

  function convert(node: unknown, depth: number): Sized {
    if (isSeq(node)) {
      const items = node.items.map((item) => read(item, depth + 1));
      return { tree: items.map(({ tree }) => tree), size: items.reduce((total, { size }) => total + size, 1) };
    }
    if (isMap(node)) return convertMap(node.items, depth);
    if (!isScalar(node)) return { tree: { text: '' }, size: 1 };
    const text = cleaned(String(node.value ?? ''));
    const isPlain = node.type === 'PLAIN';
    // YAML is typed by hand, so its 1.000 is in doubt like any other. Only a script writes this many decimals.
    const isNumber = isPlain && /^\d+\.\d{15,}$/.test(text);
    return {
      tree: { text: isPlain && /^(~|null)$/.test(text) ? '' : text, row: rowAt(node.range![0]), isNumber },
      size: 1,
    };
  }

  function convertMap(pairs: { key: unknown; value: unknown }[], depth: number): Sized {
    const own = new Map<string, Tree>();
    const merged: Tree[] = [];
    let size = 1;
    for (const pair of pairs) {
      const key = read(pair.key, depth + 1).tree;
      const value = read(pair.value, depth + 1);
      const field = isCell(key) ? key.text : refuseSheet({ code: 'bad-yaml' });
      if (own.has(field)) refuseSheet({ code: 'duplicate-field', field }, isCell(key) ? key : {});
      checkSize((size += value.size));
      if (field === '<<') merged.push(...[value.tree].flat().reverse());
      else own.set(field, value.tree);
    }
    return { tree: new Map([...merged.flatMap((map) => (map instanceof Map ? [...map] : [])), ...own]), size };
  }

  function read(node: unknown, depth = 0): Sized {
    if (depth > SHEET_LIMITS.depth) refuseSheet({ code: 'bad-yaml' });
    if (isAlias(node))
      return anchors.get(node.source) ?? refuseSheet({ code: 'bad-yaml' }, { row: rowAt(node.range![0]) });
    const sized = convert(node, depth);
    checkSize(sized.size);
    const anchor = (node as { anchor?: string } | null)?.anchor;
    if (anchor) anchors.set(anchor, sized);
    return sized;
  }
  return read;
}

/** The parser is slow, so a list or a map that no game could hold is refused from its lines alone. */
function checkLengths(text: string): void {
  const levels: { keys: number; items: number }[] = [];
  text.split('\n').forEach((line, index) => {
    const indent = line.search(/\S/);
    if (indent < 0 || indent > SHEET_LIMITS.depth || line[indent] === '#') return;
    levels.length = indent + 1;
    const level = (levels[indent] ??= { keys: 0, items: 0 });
    if (/^ *- [^:[{]+$/.test(line)) level.items++;
    else if (/^ *\w[^:]*:( |$)/.test(line)) Object.assign(level, { keys: level.keys + 1, items: 0 });
    const inBrackets = line.length > SHEET_LIMITS.listLength ? line.split(/[[\]{}]/) : [];
    const most = inBrackets.reduce((longest, list) => Math.max(longest, list.split(',').length), level.items);
    if (most > SHEET_LIMITS.listLength) refuseSheet(TOO_MANY_STOPS, { row: index + 1 });
    if (level.keys > SHEET_LIMITS.listLength)
      refuseSheet({ code: 'too-many-cells', limit: LIMITS.stops }, { row: index + 1 });
  });
}

/** Every scalar is kept as written, so that symbols called `No`, `010` or `1e3` stay what they are. */
export function readYamlTree(text: string): Tree {
  checkSize(text.split(/[\n,[{]|- (?=- )/, SHEET_LIMITS.yamlValues + 1).length, SHEET_LIMITS.yamlValues);
  checkLengths(text);
  const lineCounter = new LineCounter();
  const rowAt = (offset: number): number => lineCounter.linePos(offset).line;
  const read = treeReader(rowAt);
  const documents = parseAllDocuments(text.replaceAll('\u00a0', ' '), {
    lineCounter,
    schema: 'failsafe',
    uniqueKeys: false,
    prettyErrors: false,
  });
  const trees = documents.map(({ errors: [error], contents }) =>
    error ? refuseSheet({ code: 'bad-yaml' }, { row: rowAt(error.pos[0]) }) : read(contents),
  );
  checkSize(trees.reduce((total, { size }) => total + size, 0));
  const parts = trees.map(({ tree }) => tree).filter((tree) => !isCell(tree));
  return parts.length === 1 ? parts[0]! : new Map(parts.map((tree, index) => [`document ${index + 1}`, tree]));
}
