import { dirname, relative, resolve, sep } from 'node:path';
import type { Rule } from 'eslint';

const RULES = [
  ...['buy', 'scatters', 'wilds', 'coins', 'runs', 'lines', 'ways', 'expansion'],
  ...['heights', 'stops', 'direction', 'fills', 'groups', 'counts', 'anywhere', 'cluster', 'cascade'],
];
const PAGES = [
  ...['assumptions', 'paytable', 'ways', 'wilds', 'golden-sands', 'book-of-ra', 'ways-vs-lines', 'odds'],
  ...['changing-reels', 'cascades', 'four-counts', 'rules', 'designing'],
];

/** A folder imports only those listed before it, so no two import each other. */
const LAYOUT = [
  'src/engine',
  'src/i18n',
  'src/explain',
  'src/solver',
  ...RULES.map((rule) => `src/rules/${rule}`),
  'src/rulebook',
  'src/games',
  'src/odds',
  'src/design',
  'src/formats',
  'src/sheets',
  'src/par',
  'src/library',
  'src/index.ts',
  'src/cli',
  'src/figures',
  ...PAGES.map((page) => `src/explainers/${page}`),
  'src/practice',
  'src/lab',
  'content',
  'components/styles',
  'components/widgets',
  'components/shell',
  'components/prose',
  ...PAGES.map((page) => `components/${page}`),
  'components/practice',
  'components/lab',
  'pages',
];

function rankOf(file: string): number {
  const path = relative(resolve(import.meta.dirname, '../..'), file).replaceAll(sep, '/');
  return LAYOUT.findIndex((folder) => `${path}/`.startsWith(`${folder}/`));
}

/** Holds imports to the layout, whether they are of values or of types, static or dynamic. */
export const layoutRule: Rule.RuleModule = {
  create(context) {
    const own = rankOf(context.filename);

    function check(node: Rule.Node): void {
      const specifier = 'value' in node ? node.value : undefined;
      if (typeof specifier !== 'string' || !specifier.startsWith('.')) return;
      const target = rankOf(resolve(dirname(context.filename), specifier));
      if (own < 0 || target < 0)
        context.report({ node, message: 'Give this folder its place in scripts/lint/layout.ts.' });
      else if (target > own)
        context.report({ node, message: `${LAYOUT[own]} comes before ${LAYOUT[target]}, and may not import it.` });
    }

    return {
      ':matches(ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration, TSImportType) > Literal.source':
        check,
    };
  },
};
