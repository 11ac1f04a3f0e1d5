import { globSync, readFileSync } from 'node:fs';
import { Linter } from 'eslint';
import { expect, test } from 'vitest';

const built = (pattern) => globSync(`dist/site/**/${pattern}`).map((file) => [file, readFileSync(file, 'utf8')]);
const inline = (pattern) =>
  built('*.html').flatMap(([file, html]) => [...html.matchAll(pattern)].map(([, text]) => [file, text]));
const distinct = (sources) => [...new Map(sources.map(([file, text]) => [text, file]))].map((pair) => pair.reverse());

const styles = distinct([...built('*.css'), ...inline(/<style[^>]*>(.*?)<\/style>/gs)]);
const scripts = distinct([...built('*.js'), ...inline(/<script(?: type="module")?>(.*?)<\/script>/gs)]);

const uses = (sources, pattern) =>
  sources.flatMap(([file, text]) => pattern.exec(text)?.map((found) => `${file}: ${found}`)[0] ?? []);

test('the scan finds the built styles and scripts', () => {
  expect(uses(styles, /--paper:/)).not.toEqual([]);
  expect(uses(scripts, /serviceWorker/)).not.toEqual([]);
});

// What only refines a page, such as `text-wrap: balance`, may be missing.
test.each([
  ['light-dark()', /light-dark\(/],
  ['nesting', /[{};]\s*&|&[\s.:[>]/],
  ['relative colours', /\((from) /],
  ['an unprefixed user-select', /(?<!-webkit-user-select:\w+;)(?<!-)user-select:/],
  ['an unprefixed backdrop-filter', /(?<!-webkit-backdrop-filter:[^;]+;)(?<!-)backdrop-filter:/],
  ['a query that needs `scripting` to hold', /scripting:\s*enabled/],
  ['@scope or a style query', /@scope|@container[^{]*style\(/],
  ['anchor positioning', /anchor-name:|position-area:|anchor\(/],
  ['newer selectors', /:user-(in)?valid|:state\(|:open\b|::details-content/],
])('no style sheet relies on %s, which Safari 16.4 lacks', (_, pattern) => {
  expect(uses(styles, pattern)).toEqual([]);
});

test.each([
  ['grouping', /\b(Object|Map)\.groupBy\b/],
  ['newer promises', /\bPromise\.(withResolvers|try)\b|\bAbortSignal\.any\b/],
  ['newer URL functions', /\bURL\.(canParse|parse)\b/],
  ['set algebra', /\.(union|intersection|difference|symmetricDifference|is(Subset|Superset)Of|isDisjointFrom)\(/],
  [
    'iterator helpers',
    /\bIterator\.|\.(keys|values|entries)\(\)\.(map|filter|flatMap|find|some|every|reduce|toArray)\(/,
  ],
  ['newer text functions', /\bRegExp\.escape\b|\.(toBase64|fromBase64|isWellFormed|toWellFormed)\(/],
  ['popovers', /\.(show|hide|toggle)Popover\(/],
  ['newer DOM functions', /\.(checkVisibility|requestClose|startViewTransition|moveBefore)\(/],
])('no script relies on %s, which Safari 16.4 lacks', (_, pattern) => {
  expect(uses(scripts, pattern)).toEqual([]);
});

test('every script is ES2023, the last edition whose syntax Safari 16.4 knows whole', () => {
  const linter = new Linter();
  const config = { languageOptions: { ecmaVersion: 2023 }, linterOptions: { noInlineConfig: true } };
  const faults = scripts.flatMap(([file, text]) =>
    linter.verify(text, config).flatMap(({ fatal, message }) => (fatal ? `${file}: ${message}` : [])),
  );
  expect(faults).toEqual([]);
}, 60_000);
