import { type Document, LineCounter, isScalar, parseAllDocuments, visit } from 'yaml';
import { LIMITS } from '../../engine/limits.ts';
import { type Cell, checkSize, cleaned } from '../grid.ts';
import { SHEET_LIMITS, TOO_DEEP, TOO_MANY_STOPS } from '../limits.ts';
import { refuseSheet } from '../problem.ts';
import { type Tree, isCell } from '../tree.ts';

/** The library resolves the aliases and merges. Each value first becomes a cell, so that it keeps its line. */
function contentOf(document: Document, rowAt: (offset: number) => number): unknown {
  let aliases = 0;
  visit(document, {
    Scalar(place, node): void {
      if (place === 'key') return;
      const text = cleaned(String(node.value ?? ''));
      const isPlain = node.type === 'PLAIN';
      // YAML is typed by hand, so its 1.000 is in doubt like any other. Only a script writes this many decimals.
      const isNumber = isPlain && /^\d+\.\d{15,}$/.test(text);
      node.value = { text: isPlain && /^(~|null)$/.test(text) ? '' : text, row: rowAt(node.range![0]), isNumber };
    },
    // The library's own check takes time by the square of the keys.
    Map(_place, { items }): void {
      const fields = new Set<string>();
      for (const { key } of items) {
        if (!isScalar(key)) refuseSheet({ code: 'bad-yaml' });
        const field = cleaned(String(key.value));
        if (fields.has(field)) refuseSheet({ code: 'duplicate-field', field }, { row: rowAt(key.range![0]) });
        fields.add(field);
      }
    },
    Alias: () => checkSize(++aliases, SHEET_LIMITS.yamlAliases),
  });
  try {
    return document.toJS({ mapAsMap: true, maxAliasCount: SHEET_LIMITS.cells });
  } catch (error) {
    const isTooMany = String(error).includes('Excessive alias count');
    return refuseSheet(isTooMany ? { code: 'too-many-cells', limit: SHEET_LIMITS.cells } : { code: 'bad-yaml' });
  }
}

/** Aliases can make a short file hold any number of values, or hold itself. */
function toTrees(contents: unknown[]): Tree[] {
  let values = 0;
  const toTree = (part: unknown, depth: number): Tree => {
    checkSize(++values);
    if (depth > SHEET_LIMITS.depth) refuseSheet(TOO_DEEP);
    if (Array.isArray(part)) return part.map((item) => toTree(item, depth + 1));
    if (!(part instanceof Map)) return typeof part === 'object' && part ? (part as Cell) : { text: String(part ?? '') };
    return new Map([...part].map(([key, item]) => [cleaned(String(key)), toTree(item, depth + 1)]));
  };
  return contents.map((content) => toTree(content, 0));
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
  const documents = parseAllDocuments(text.replaceAll('\u00a0', ' '), {
    lineCounter,
    schema: 'failsafe',
    merge: true,
    uniqueKeys: false,
    prettyErrors: false,
  });
  const contents = documents.map((document) => {
    const [error] = document.errors;
    return error ? refuseSheet({ code: 'bad-yaml' }, { row: rowAt(error.pos[0]) }) : contentOf(document, rowAt);
  });
  const parts = toTrees(contents).filter((tree) => !isCell(tree));
  return parts.length === 1 ? parts[0]! : new Map(parts.map((tree, index) => [`document ${index + 1}`, tree]));
}
